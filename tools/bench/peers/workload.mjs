// The case as the peers run it: the model, the tools and the gateway are plain functions, and only the
// framework's own record of the steps is stored.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';

export const SAYS = ['I want a refund', 'the earbuds. the left one is dead', 'yes please'];
export const ANSWERS = [
  'Which order do you mean: the earbuds or the cable?',
  'I can refund 86.40 USD for the earbuds to your original payment method. Shall I?',
  'Your refund of 86.40 USD is on its way, and the order is marked as refunded.',
];

const ORDERS = [
  ['Wireless earbuds', 8640],
  ['Cable', 1640],
].map(([item, total], i) => ({ id: `ord_${i}`, item, total, currency: 'USD', status: 'DELIVERED' }));

/** The gateway's books, by idempotency key, so a step that runs again pays nothing more. */
const paid = new Map();

export const TOOLS = {
  get_customer: () => ({ id: 'cus_1', name: 'Ada Example', email: 'ada@example.com' }),
  list_orders: () => ORDERS,
  get_order: ({ orderId }) => ORDERS.find(({ id }) => id === orderId),
  check_refund_policy: ({ orderId }) => ({ orderId, eligible: true, amount: 8640 }),
  issue_refund({ orderId }, caseId) {
    const key = `${caseId}/${orderId}`;
    if (!paid.has(key)) paid.set(key, { id: randomUUID(), amount: 8640, status: 'succeeded' });
    return paid.get(key);
  },
  mark_refunded: ({ orderId }) => ({ orderId, status: 'REFUNDED' }),
};

const CALLS = [
  ['get_customer', 'list_orders'],
  ['get_order', 'check_refund_policy'],
  ['issue_refund', 'mark_refunded'],
];

/** It asks for both of a turn's tools at once, which spares a peer three model steps a case. */
export function model(turn, hasResults) {
  if (hasResults) return { text: ANSWERS[turn], calls: [] };
  return {
    text: '',
    calls: CALLS[turn].map((name) => ({ id: randomUUID(), name, args: { orderId: 'ord_0' } })),
  };
}

/** `answerTo` gives the reply to one turn of a case. */
export const contender = (answerTo, close) => ({
  turn: async (caseNumber, turn) => assert.equal(await answerTo(`case_${caseNumber}`, turn), ANSWERS[turn]),
  verify: (cases) => assert.equal(paid.size, cases),
  close,
});
