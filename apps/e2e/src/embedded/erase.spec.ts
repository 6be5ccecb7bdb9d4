import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { callsTool, until } from '@redress/testing';
import Sqlite from 'better-sqlite3';
import { EARBUDS, KETTLE, Staff, delivered, ok, openEmbeddedShop, replacedPuzzle } from '../driver';

// Closing the shop audits the log that the erasure leaves.
const shop = openEmbeddedShop({ planner: 'model' });

function rowsOf(table: string, customerId: string) {
  const keys = new Sqlite(join(shop.deployment.folder, 'keys.sqlite'), { readonly: true });
  const rows = keys.prepare(`SELECT * FROM ${table} WHERE customer_id = ?`).all(customerId);
  keys.close();
  return rows;
}

function isOnDisk(text: string): boolean {
  const { folder } = shop.deployment;
  return readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes(text));
}

describe('a customer erased while the services run', () => {
  let customer, granted, inFlight, midTurn, bystander, exception, secrets, outcome;
  let manager: Staff;
  let releaseGateway, answerModel;

  beforeAll(async () => {
    manager = await Staff.signIn(shop, 'manager', 'kim');
    bystander = (await shop.earbudsOnOffer()).conversation;
    customer = await shop.newCustomer({ name: 'Wilhelmina Quarrington' });

    const puzzle = await customer.buys(replacedPuzzle());
    granted = await customer.complains({
      reason: 'REPLACEMENT_LOST',
      orderId: puzzle.id,
      text: 'For Barnaby',
    });
    exception = await manager.exceptionOf(granted);
    await manager.grants(granted);
    await granted.approve();
    await granted.becomes('resolved');

    inFlight = await customer.buys(delivered([EARBUDS]));
    releaseGateway = inFlight.charge.hold();
    await (await customer.reportsDefect(inFlight)).approve();
    await until('the call to the gateway', () => inFlight.charge.createCalls);

    const kettle = await customer.buys(delivered([KETTLE]));
    shop.model.script(
      callsTool('check_refund_policy', { reason: 'DEFECTIVE', orderId: kettle.id }),
      () => new Promise((resolve) => (answerModel = resolve)),
    );
    midTurn = await ok(customer.api.post('/v1/cases', { text: 'The kettle for Barnaby leaks' }));
    await until('the second call to the model', () => answerModel);

    secrets = rowsOf('customer_keys', customer.id).map(({ secret }) => secret);
    outcome = await shop.deployment.run([
      'erase',
      customer.id,
      '--by',
      'dana',
      '--data',
      shop.deployment.folder,
    ]).ended;
    await until('the services to notice', async () => {
      const shown = JSON.stringify([await granted.read(), await manager.exception(exception.id)]);
      return !/Barnaby|I read the evidence/.test(shown);
    });
  });

  it('has no key left in any file, and each erasure is on record', () => {
    expect(outcome).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('customer, policy, payments, agent'),
    });
    expect(secrets.map(isOnDisk)).toEqual([false, false, false, false]);
    const recorded = rowsOf('erasures', customer.id).map(
      ({ service, erased_by }) => `${service} ${erased_by}`,
    );
    expect(new Set(recorded)).toEqual(
      new Set(['customer dana', 'policy dana', 'payments dana', 'agent dana']),
    );
  });

  it('is not promised to be out of every cache', () =>
    expect(outcome.stdout).toContain('a stalled one can show the data'));

  it('reads as erased, while totals, the decision and the manager remain', async () => {
    const { messages, refunds } = await granted.read();
    expect(new Set(messages.map(({ text }) => text))).toEqual(new Set(['[erased]']));
    expect(refunds).toMatchObject([{ amount: 4600, currency: 'USD', status: 'succeeded' }]);
    const decided = JSON.stringify(await manager.exception(exception.id));
    for (const kept of ['granted', 'kim', '4600']) expect(decided).toContain(kept);
    expect(decided).not.toContain('I read the evidence');
    expect((await bystander.read()).messages.at(-1).text).toContain('86.40');
  });

  it('still gets the refund that was under way', async () => {
    releaseGateway();
    await inFlight.becomes('REFUNDED');
    expect(inFlight.paidBack).toEqual([8640]);
  });

  it('is answered in the case that the agent was working on, and the model is told nothing erased', async () => {
    shop.model.always(callsTool('get_customer'));
    answerModel(callsTool('get_customer'));
    await until('an answer', async () => {
      const { status } = await ok(customer.api.get(`/v1/cases/${midTurn.id}`));
      return status !== 'working';
    });
    expect(shop.model.requests.length).toBeGreaterThan(0);
    expect(JSON.stringify(shop.model.requests)).not.toMatch(/Barnaby|Quarrington/);
    expect(shop.deployment.log).not.toContain('work failed');
  });

  it('gets a new key on returning, which opens nothing old', async () => {
    const { id } = await customer.buys(delivered([KETTLE]));
    const conversation = await customer.complains({ reason: 'DEFECTIVE', orderId: id, text: 'Me again' });
    expect(conversation.seen.messages[0].text).toBe('Me again');
    expect((await granted.read()).messages[0].text).toBe('[erased]');
  });
});
