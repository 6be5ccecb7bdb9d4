import { until } from '@redress/testing';
import { UnsecuredJWT } from 'jose';
import { CHROMIUM, Visit } from './browser';
import { atTheDesk } from './desk.suite';
import { whenKynoAndTheModelFail } from './failing-peers.suite';
import { onTheFirstDay } from './first-day.suite';
import { onImportedOrders } from './imported-orders.suite';
import { inPolicy } from './policy.suite';
import { onARefundInDoubt } from './refund-in-doubt.suite';
import { withEveryRemedy } from './remedies.suite';
import { afterARollback } from './rollback.suite';
import { withAnIdentityProvider } from './sign-in.suite';
import { onAShopsPage } from './widget.suite';

(CHROMIUM ? describe : describe.skip)('the console (needs Chromium on the PATH or in CHROMIUM_PATH)', () => {
  const visit = new Visit();
  const { go, card, button, field, work, sees } = visit;
  const asManager = (route: string, body?: object) => visit.api(visit.tokenOf('manager'), route, body);
  const customer = (name: string) => visit.sample.customers.filter((each) => each.name.startsWith(name))[0];

  it('signs in by the printed link, and takes the token out of the address', async () => {
    await visit.page.goto(visit.link);
    await sees('Updating live');
    expect(visit.page.url()).not.toContain('token');
    await visit.page.reload();
    await work('Lost replacement').waitFor();
  });

  it('signs in by a staff token, and says what is wrong with another', async () => {
    const unsigned = (expiry: string) =>
      new UnsecuredJWT({ sub: 'kim', role: 'manager' }).setExpirationTime(expiry).encode();
    await visit.load();
    await sees('redress token --data');
    for (const [token, answer] of [
      ['letmein', 'That is not a token'],
      [customer('Ines').token, 'not for a manager'],
      [unsigned('-1h'), 'has expired'],
      [unsigned('1h'), 'does not accept that token'],
      [` ${visit.link.replace(/token=.+/, `token=${visit.tokenOf('operator')}`)} `, 'Updating live'],
    ]) {
      await field('Staff token').fill(token);
      await button('Sign in').click();
      await sees(answer);
    }
    await button('Sign out').click();
    expect(await visit.page.evaluate('sessionStorage.length')).toBe(0);
  });

  it('lets an auditor read everything and change nothing, and says why', async () => {
    await visit.signInAs('auditor');
    await work('Lost replacement').click();
    await sees('Only a manager can grant or refuse');
    expect(await button(/^Grant/).isDisabled()).toBe(true);
    await work('Asked for a person').click();
    await sees('I would like to speak to a person');
    for (const name of ['Close ticket', 'Send reply', 'Make the offer'])
      expect(await button(name).isDisabled()).toBe(true);
    await go('Policy');
    expect(await button('Stop payments').isDisabled()).toBe(true);
    expect(await card('Defective item').getByLabel('Window').isDisabled()).toBe(true);
    await field('View as').selectOption('manager');
    await button('Stop payments').click({ trial: true });
  });

  it('grants an exception by keyboard, then shows the refund live in the timeline and in the CSV', async () => {
    const { keyboard } = visit.page;
    const { token, suggestion } = customer('Zuri');
    await visit.page.goto(visit.link);
    await sees('Updating live');
    const { id } = await visit.api(token, '/v1/cases', { text: suggestion });
    for (const target of [
      visit.page.getByRole('link', { name: 'Skip to content' }),
      work('89.00 USD'),
      button('Grant 89.00 USD'),
    ]) {
      await visit.tabTo(target);
      await keyboard.press('Enter');
    }
    await sees('This exception is granted by kim');
    await work('89.00 USD').waitFor({ state: 'detached' });
    await visit.page.getByRole('link', { name: 'Open the case' }).click();
    await sees(/shown the offer of 89.00 USD/, card('Timeline'));

    await visit.api(token, `/v1/cases/${id}/messages`, { text: 'yes' });
    await sees('gateway accepted 89.00 USD', card('Timeline'));
    await sees('Paid', card('Where it stands'));
    await button('Diagnose').click();
    await sees('found no fault');

    expect(await visit.financeRowsOf(id)).toEqual([expect.stringContaining('89.00')]);
    await sees('89.00 USD', card('Refunds by reason'));
    await sees('No differences', card('Reconciliation'));
    await button('Run the audit').click();
    await sees('No faults', card('Audit'));
  });

  it('works a ticket: tries an offer, replies once though an answer is lost, and closes it', async () => {
    await visit.signInAs('operator');
    await work('Asked for a person').click();
    await sees('It is outside the refund window', card('Ticket: Asked for a person'));
    await sees('This cannot be offered. It is outside the refund window');
    expect(await button('Make the offer').isDisabled()).toBe(true);

    await visit.page.route('**/messages?*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await field('Reply to the customer').fill('A new speaker is on its way.');
    await button('Send reply').click();
    await sees('Redress cannot be reached');
    await button('Send reply').click();
    await until(
      'the reply to be sent',
      async () => (await field('Reply to the customer').inputValue()) === '',
    );
    await field('Closing note').fill('Sent a replacement');
    await button('Close ticket').click();
    await sees('closed by sam (operator). Note: Sent a replacement');
    await work('Asked for a person').waitFor({ state: 'detached' });

    const [ticket] = (await asManager('/v1/tickets?status=closed')).items;
    const { messages } = await asManager(`/v1/cases/${ticket.caseId}`);
    expect(messages.filter(({ from }) => from === 'staff')).toMatchObject([
      { text: 'A new speaker is on its way.' },
    ]);
  });

  it('chats as a sample customer, whose approved refund waits for the stop switch', async () => {
    await visit.signInAs('manager', 'Policy');
    await field('Reason for stopping').fill('A drill');
    await button('Stop payments').click();
    await sees('Payments are stopped.');

    await go('Try it');
    await button('Send').click();
    await sees('Policy quoted 34.50 USD', card('Events as they arrive'));
    await button('Approve 34.50 USD').click();
    await sees('Waiting for a manager');

    await go('Policy');
    await field('Reason for resuming').fill('The drill is over');
    await button('Resume payments').click();
    await button('Stop payments').waitFor();
    await go('Try it');
    await sees('gateway accepted 34.50 USD', card('Events as they arrive'));
  });

  it('hands the case to a person when a sample customer picks store credit, and declines it', async () => {
    await visit.signInAs('manager', 'Try it');
    await button('Kenji Mori').click();
    await card('Chat as Kenji Mori').getByRole('button', { name: 'Send' }).click();
    await button('Store credit').click();
    await sees('Our offer: store credit', visit.page.getByRole('group', { name: 'The offer' }));
    await button('Approve the store credit').waitFor();
    await button('Decline').click();
    await visit.page.getByRole('link', { name: 'Take it up in the queue' }).click();
    await card('Ticket: Offer declined').waitFor();

    await go('Try it');
    await button('Kenji Mori').click();
    await field('Your conversations').selectOption('A new conversation');
    await sees('Nothing yet');
    await field('Your conversations').selectOption({ index: 1 });
    await sees('With a person');
  });

  it('publishes a rulebook change after its back-test, taking amounts as people write them', async () => {
    await visit.signInAs('manager', 'Policy');
    const rule = card('Defective item');
    await rule.getByLabel('Window').fill('3');
    await rule.getByLabel('Currency to add').selectOption('KWD');
    await button('Add KWD').click();
    await rule.getByLabel('in KWD').fill('30,5');
    await button('Review and back-test').click();
    expect(await rule.getByLabel('in KWD').evaluate((input) => input.validationMessage)).toContain(
      'like 125.000',
    );
    await rule.getByLabel('in KWD').fill('30.5');
    await button('Review and back-test').click();
    await sees('30 days → 3 days', card('What changes'));
    await sees(/^[1-9]\d* of \d+ past decisions would have gone differently/);
    await field('Why are you changing it?').fill('A shorter window');
    await button(/^Publish version/).click();
    await sees('of the rulebook is in force');
    expect(await asManager('/v1/rulebooks/current')).toMatchObject({
      note: 'A shorter window',
      rulebook: { rules: { DEFECTIVE: { windowDays: 3, keepItemsUnder: { KWD: 30_500, USD: 10_000 } } } },
    });
  });

  it("keeps a draft from undoing a colleague's rulebook", async () => {
    await visit.signInAs('manager', 'Policy');
    await visit.page.getByRole('radio', { name: /^Shadow/ }).check();
    const { rulebook } = await asManager('/v1/rulebooks/current');
    await asManager('/v1/rulebooks', {
      rulebook: { ...rulebook, offerValidHours: 48 },
      note: 'Longer offers',
    });
    await sees('while you were editing');
    expect(await button('Review and back-test').isDisabled()).toBe(true);
    await button('Start again from it').click();
    expect(await field('An offer is valid for').inputValue()).toBe('48');
  });

  it('lets an operator set the direction after seeing what changes', async () => {
    await visit.signInAs('operator', 'Policy');
    await button('Direction').click();
    await button('Add a principle').click();
    await visit.page.getByRole('textbox', { name: 'Principle 1' }).fill('Own the mistake');
    await button('Review changes').click();
    await sees('Added the principle "Own the mistake"');
    await field('Why does the direction change?').fill('Our voice');
    await button('Publish the direction').click();
    await sees('Version 1 of the direction is in force');
  });

  it("finds a case by its customer or its id, and shows a customer's markup as text", async () => {
    const text = '<img src=x onerror="document.title=1"><b>hello</b>';
    const { id, customerId } = await visit.api(customer('Ines').token, '/v1/cases', { text });
    await visit.signInAs('manager', 'Cases');
    for (const [sought, rows] of [
      ['nobody/#1', 0],
      [customerId, (await asManager(`/v1/cases?customerId=${customerId}`)).items.length],
      [id, 1],
    ]) {
      await field('Name, email address').fill(sought);
      await button('Find').click();
      await (rows === 0
        ? sees('No case matches')
        : until(`${rows} rows`, async () => (await visit.page.locator('tbody tr').count()) === rows));
    }
    await visit.page.getByRole('link', { name: text }).click();
    await sees(text, card('Conversation'));
    await sees(text, card('Timeline'));
    expect(await visit.page.locator('main img, main b').count()).toBe(0);
  });

  onImportedOrders(visit);
  onTheFirstDay(visit);
  onARefundInDoubt(visit);
  withEveryRemedy(visit);
  atTheDesk(visit);
  inPolicy(visit);
  withAnIdentityProvider(visit);
  onAShopsPage(visit);
  afterARollback(visit);
  whenKynoAndTheModelFail(visit);

  it('says what went wrong when a page cannot load, and recovers when the server is back', async () => {
    await visit.page.route('**/v1/{cases,operations/events}*', (route) => route.abort());
    await visit.signInAs('manager', 'Cases');
    await sees('Reconnecting…');
    await sees('Redress cannot be reached', visit.page.getByRole('alert'));
    await visit.page.unrouteAll();
    await sees('Updating live');
    await sees('the kettle is broken');
    await visit.load('#/cases/case_unknown');
    await sees('There is no case case_unknown');
  });
});
