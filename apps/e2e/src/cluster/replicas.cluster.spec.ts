import { setTimeout as sleep } from 'node:timers/promises';
import { callsTool, toolResultsIn } from '@redress/testing';
import { Conversation, EARBUDS, delivered, ok, openClusterShop } from '../driver';

const shop = openClusterShop({ planner: 'model' });

const KAFKA_SESSION_TIMEOUT_MS = 10_000;

/** Two steps for each case: it asks Policy about the order that the complaint names, then proposes the quote. */
function nextMove(request) {
  const [decision] = toolResultsIn(request);
  if (decision) return callsTool('propose_refund', { quoteId: /\bq\w*_[0-9a-f]{24}\b/.exec(decision)[0] });
  const orderId = orderIdIn(request);
  return callsTool('check_refund_policy', { reason: 'DEFECTIVE', orderId, words: 'are broken' });
}

const orderIdIn = ({ messages }) => /ord_[0-9a-f]{24}/.exec(JSON.stringify(messages))[0];

async function complainAndApprove(patienceMs) {
  const customer = await shop.newCustomer();
  const order = await customer.buys(delivered([EARBUDS]));
  const opened = await ok(customer.api.post('/v1/cases', { text: `the earbuds in ${order.id} are broken` }));
  const conversation = new Conversation(customer.api, opened);
  await conversation.until('an offer', ({ offer }) => offer, patienceMs);
  await conversation.approve();
  await conversation.becomes('resolved');
  await customer.isRefundedForALaterOrder();
  await conversation.read();
  return { order, conversation };
}

function expectEachEffectOnce({ order, conversation }) {
  const steps = shop.model.requests.filter((request) => orderIdIn(request) === order.id);
  expect(steps.map((request) => toolResultsIn(request).length)).toEqual([0, 1]);
  expect(order.charge.createCalls).toBe(1);
  expect(conversation.replies).toEqual([
    expect.stringContaining('86.40'),
    expect.stringContaining(order.charge.refunds[0].id),
  ]);
}

describe('two replicas of every service', () => {
  it('make one model call for each step, one gateway call and one reply for each cause', async () => {
    shop.model.always(nextMove);
    const cases = await Promise.all(Array.from({ length: 12 }, () => complainAndApprove()));
    cases.forEach(expectEachEffectOnce);
  });

  it('do so when a model call outlasts the Kafka session timeout', async () => {
    shop.model.always(async (request) => {
      if (toolResultsIn(request).length === 0) await sleep(1.5 * KAFKA_SESSION_TIMEOUT_MS);
      return nextMove(request);
    });
    const cases = await Promise.all(Array.from({ length: 2 }, () => complainAndApprove(60_000)));
    cases.forEach(expectEachEffectOnce);
  });
});
