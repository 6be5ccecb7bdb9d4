// Between them these make the services record every type of event. The people are invented.
import { sessionStream } from '@redress/agent';
import { DAY, HOUR } from '@redress/contracts';
import { incidentStream } from '@redress/customer';
import { Streams } from '@redress/event-store';
import { callsTool, callsTools, failsWith, says, toolResultsIn, until } from '@redress/testing';
import {
  CABLE,
  EARBUDS,
  KETTLE,
  Staff,
  daysAgo,
  delivered,
  lateExpress,
  ok,
  pending,
  replacedPuzzle,
  type Shop,
} from '../driver';
import { waysInAndOut } from './connector-stories';
import { atTheDesk } from './desk-stories';
import type { OpenDeployment } from './open-deployment';
import { cancelledByTheShop, changedBeforeSending, refusedExchange, returnInParts } from './remedy-stories';

type OpenShop = Shop<OpenDeployment>;

async function complaint(shop: OpenShop, id: string, reason = 'DEFECTIVE', draft = delivered([KETTLE])) {
  const customer = await shop.newCustomer({ id });
  const order = await customer.buys(draft);
  return { customer, order, conversation: await customer.complains({ reason, orderId: order.id }) };
}

function webhook(shop: OpenShop, type: string, object: object) {
  const { body, headers } = shop.stripe.webhook(type, object);
  return ok(shop.withToken().send('POST', '/v1/webhooks/stripe', body, headers));
}

async function modelAndDirection(shop: OpenShop) {
  const operator = await shop.as('operator', 'noor');
  const direct = (mission: string) =>
    ok(operator.put('/v1/directions/customer-support', { mission, principles: [], note: 'New emphasis' }));
  await direct('Earn trust.');
  const customer = await shop.newCustomer({ id: 'cus_model', name: 'Zoë Marchetti' });
  const contact = { summary: 'Rang about a late parcel', at: daysAgo(9) };
  await ok(shop.service.put(`/v1/customers/${customer.id}/contacts/1`, contact));
  await customer.buys(lateExpress(10));
  const order = await customer.buys(lateExpress(1));
  shop.model.script(
    callsTools(
      ['defer_issue', { text: 'the cable is frayed' }],
      ['check_refund_policy', { reason: 'LATE_DELIVERY', orderId: order.id, words: 'came late' }],
    ),
    (request) => callsTool('propose_refund', { quoteId: JSON.parse(toolResultsIn(request)[1]).quote.id }),
    says('Your refund has been issued, with a voucher on top.'),
    () =>
      direct('Earn trust, and ask who else is affected.').then(() =>
        callsTool('write_reply', { before: 'Waiting for a parcel is no fun.' }),
      ),
    callsTool('finalize_reply', { reviewOthers: true, tradeoff: 'A review may spare other customers.' }),
    failsWith(400),
  );
  await (await customer.complains('my express parcel came late, and the cable is frayed')).approve();
  await shop.deployment.records('PlaybookTookOver');
}

async function exceptionAndLateFailure(shop: OpenShop, manager: Staff) {
  const story = await complaint(shop, 'cus_puzzle', 'REPLACEMENT_LOST', replacedPuzzle());
  const { customer, order, conversation } = story;
  const { id } = await manager.exceptionOf(conversation);
  await customer.api.post(`/v1/exceptions/${id}/decision`, { decision: 'grant', note: 'I approve.' });
  await manager.grants(conversation);
  order.charge.newRefundsAre = 'pending';
  await conversation.approve();
  const [refund] = await order.ledgerWith('pending');
  await conversation.becomes('resolved');
  shop.model.script(callsTool('reconcile_refund', { refundId: refund.id }), failsWith(400));
  await customer.complains('where is my money');
  await webhook(shop, 'refund.updated', order.charge.changeStatus(refund.gatewayId, 'succeeded'));
  await order.ledgerWith('succeeded');
  await webhook(shop, 'refund.failed', order.charge.changeStatus(refund.gatewayId, 'failed'));
  await conversation.becomes('handed_off');
}

async function returns(shop: OpenShop, manager: Staff) {
  const { customer, order, conversation } = await complaint(shop, 'cus_returns', 'CHANGED_MIND');
  await conversation.approve();
  await order.becomes('RETURN_REQUESTED');
  await conversation.decline();
  await order.becomes('DELIVERED');
  await ok(manager.offers(conversation, { reason: 'CHANGED_MIND', orderId: order.id }));
  await (await conversation.until('the offer', ({ offer }) => offer)).approve();
  await order.becomes('RETURN_REQUESTED');
  await order.returnArrives();
  await order.becomes('PARTIALLY_REFUNDED');
  const old = await customer.buys(delivered([CABLE], { days: 90 }));
  await customer.complains({ reason: 'CHANGED_MIND', orderId: old.id });
}

async function cancellations(shop: OpenShop) {
  const { customer, order, conversation } = await complaint(shop, 'cus_cancels', 'CANCEL', pending([CABLE]));
  await conversation.approve();
  await order.ledgerWith('succeeded');

  // This one ships while Policy's approval is on its way to Orders.
  const shipping = await customer.buys(pending([KETTLE]));
  const tooLate = await customer.complains({ reason: 'CANCEL', orderId: shipping.id });
  const relay = shop.deployment.relayOf('policy');
  await relay.stop();
  await tooLate.approve();
  await until('the approval', async () =>
    (await shop.deployment.events()).some(
      ({ type, caseId }) => type === 'CancellationApproved' && caseId === tooLate.seen.id,
    ),
  );
  await shipping.put({ status: 'SHIPPED' });
  relay.start();
  await shop.deployment.records('CancellationRefused');
}

async function changedOrder(shop: OpenShop) {
  const { order, conversation } = await complaint(shop, 'cus_changed', 'DEFECTIVE', delivered([CABLE]));
  await order.put(delivered([CABLE], { shippingFee: 0 }));
  await conversation.approve();
  await shop.deployment.records('AllowanceReturned');
}

async function outsideRefunds(shop: OpenShop) {
  const order = await (await shop.newCustomer({ id: 'cus_outside' })).buys(delivered([CABLE]));
  const refund = order.charge.refundOutside(500);
  await webhook(shop, 'refund.created', refund);
  await order.becomes('PARTIALLY_REFUNDED');
  await webhook(shop, 'refund.failed', order.charge.changeStatus(refund.id, 'failed'));
  await order.becomes('DELIVERED');
  await webhook(shop, 'charge.dispute.created', order.charge.dispute());
}

async function waitingRefund(shop: OpenShop) {
  const { order, conversation } = await complaint(shop, 'cus_bank_details');
  order.charge.newRefundsAre = 'requires_action';
  await conversation.approve();
  await shop.deployment.records('RefundDelayed');
  await webhook(shop, 'refund.updated', order.charge.changeStatus(order.charge.refunds[0].id, 'succeeded'));
  await shop.deployment.records('RefundResumed');
}

async function gatewayTrouble(shop: OpenShop, manager: Staff) {
  const flip = (stopped: boolean) =>
    ok(manager.api.put('/v1/rulebooks/current/stop-switch', { stopped, note: 'Month end' }));
  const { order, conversation } = await complaint(shop, 'cus_gateway');
  await flip(true);
  await conversation.approve();
  await shop.deployment.records('RefundHeld');
  order.charge.failNext('rate_limit');
  await flip(false);
  shop.deployment.skip(HOUR);
  await shop.deployment.records('RefundDeferred');
  order.charge.failNext('error_before_commit');
  const release = order.charge.hold();
  shop.deployment.skip(HOUR);
  await until('the second call', () => order.charge.createCalls === 2);
  await flip(true);
  release();
  await shop.deployment.records('RefundUnconfirmed');
  shop.deployment.skip(HOUR);
  await shop.deployment.records('AttemptHeld');
  shop.deployment.skip(DAY);
  await shop.deployment.records('RefundEscalated');
  await flip(false);
}

async function wrongKey(shop: OpenShop) {
  const { order, conversation } = await complaint(shop, 'cus_key');
  order.charge.hidden = true;
  await conversation.approve();
  await shop.deployment.records('RefundObstructed');
  order.charge.hidden = false;
  shop.deployment.skip(HOUR);
  await order.becomes('REFUNDED');
}

async function incident(shop: OpenShop, manager: Staff) {
  const [first] = await Promise.all(
    ['cus_erased', 'cus_earbuds'].map((id) => complaint(shop, id, 'DEFECTIVE', delivered([EARBUDS]))),
  );
  await first.conversation.decline();
  await ok(manager.closesTicketOf(first.conversation, 'Prefers to keep them.'));
  const { id } = await until('the incident', async () =>
    (await ok(manager.api.get('/v1/tickets?limit=100'))).items.find(({ kind }) => kind === 'incident'),
  );
  // A thousand cases would make the fixture too large to review, so Customer's writer is handed this one decision.
  const runtime = shop.deployment.runtimes.find(({ log }) => log.catalog.service === 'customer');
  await new Streams(runtime, incidentStream).proceed(id, () => [
    { type: 'IncidentOverflowed', data: { ticketId: id } },
  ]);
  await ok(manager.api.post(`/v1/tickets/${id}/close`, { note: 'A bad batch.' }));
}

async function ordersInParts(shop: OpenShop) {
  const { conversation } = await complaint(shop, 'cus_parts');
  // Orders that need parts would make the fixture too large to review, so Agent's writer is handed a small part.
  const runtime = shop.deployment.runtimes.find(({ log }) => log.catalog.service === 'agent');
  await new Streams(runtime, sessionStream).proceed(conversation.seen.id, ({ caseId, turn, evidence }) => [
    { type: 'OrdersPartRead', data: { caseId, turn: turn.number, from: 0, orders: evidence.orders } },
    { type: 'EvidenceRead', data: { caseId, turn: turn.number } },
  ]);
}

async function deadlines(shop: OpenShop) {
  const { customer } = await complaint(shop, 'cus_waits', 'REPLACEMENT_LOST', replacedPuzzle());
  shop.model.script(callsTool('ask_customer', { question: 'what_is_wrong' }), says('Thanks for writing.'));
  await customer.complains('hello');
  await customer.complains('a person, please');
  shop.deployment.skip(25 * HOUR);
  await shop.deployment.records('ExceptionEscalated');
  shop.deployment.skip(7 * DAY);
  await shop.deployment.records('CaseLapsed');
}

async function choicesAndObjections(shop: OpenShop) {
  const customer = await shop.newCustomer({ id: 'cus_choices' });
  await customer.buys(delivered([KETTLE, CABLE]));
  shop.model.script(callsTool('finish'), failsWith(400), failsWith(400));
  await customer.complains('what is your return policy?');
  shop.model.always(failsWith(400));
  const conversation = await customer.complains('Gutted to find the kettle cracked right across');
  for (const text of ['1', 'Automatic reply: I am away.', 'hmm', 'hmm']) await conversation.say(text);
  await customer.complains('the cable burnt my hand');

  const twin = {
    customerId: customer.id,
    amount: 2900,
    currency: 'USD',
    description: 'Plan',
    capturedAt: daysAgo(1),
  };
  for (const { id } of [shop.stripe.capture(twin), shop.stripe.capture(twin)])
    await ok(shop.service.put(`/v1/payments/${id}`, twin));
  shop.model.script(callsTool('create_ticket', { note: 'Both look valid.' }));
  await (
    await customer.complains('you charged me twice')
  ).until('the refund', ({ refunds }) => refunds.length);
}

async function rollbacks(shop: OpenShop, manager: Staff) {
  for (const rollback of shop.deployment.rollbacks)
    await rollback.record({
      evidence: 'A standby was promoted.',
      at: shop.deployment.runtimes[0].clock.now(),
    });
  await until(
    'the stop',
    async () => (await ok(manager.api.get('/v1/rulebooks/current'))).rulebook.paymentsStopped,
  );
  await ok(
    manager.api.put('/v1/rulebooks/current/stop-switch', {
      stopped: false,
      note: 'All is there.',
      reviewed: true,
    }),
  );
}

export async function playStories(shop: OpenShop): Promise<void> {
  const manager = await Staff.signIn(shop, 'manager', 'kim');
  const terms = { incidents: { customers: 2, withinDays: 7 }, caps: { perDay: { USD: 1_000_000 } } };
  await manager.publishes(() => ({ mode: 'shadow' }));
  await complaint(shop, 'cus_shadow', 'CHANGED_MIND');
  await manager.publishes(() => terms);
  for (const story of [
    modelAndDirection,
    exceptionAndLateFailure,
    choicesAndObjections,
    returns,
    returnInParts,
    refusedExchange,
    changedBeforeSending,
    cancellations,
    changedOrder,
    outsideRefunds,
    waitingRefund,
    incident,
    ordersInParts,
    wrongKey,
    gatewayTrouble,
    atTheDesk,
    waysInAndOut,
    deadlines,
    cancelledByTheShop,
    rollbacks,
  ])
    await story(shop, manager);
  for (const { keyring, clock } of shop.deployment.runtimes)
    await keyring.erase('cus_erased', { by: 'kim', at: clock.now() });
}
