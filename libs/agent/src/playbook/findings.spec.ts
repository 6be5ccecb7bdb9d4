import { anOrder, chargeFor, daysBefore, line, shipment } from '@redress/testing';
import { LOST, UNSENT, choicesAfter, holding, moveAfter, outcomeOf } from './playbook.suite';

const replacement = (status) => shipment(status, 2, { kind: 'replacement' });
const sent = { status: 'SHIPPED', fulfilment: 'SHIPPED' };
const STATES = {
  unsent: UNSENT,
  'being packed': { ...UNSENT, fulfilment: 'PROCESSING' },
  'sent untracked': { ...sent, shipments: [] },
  'on its way': { ...sent, shipments: [shipment('in_transit', 1)] },
  'delivered by its tracking alone': { ...sent, shipments: [shipment('delivered', 1)] },
  lost: LOST,
  'lost and refunded': { ...LOST, status: 'REFUNDED' },
  'lost and partly refunded': { ...LOST, status: 'PARTIALLY_REFUNDED' },
  'lost, with a replacement on its way': {
    ...sent,
    shipments: [shipment('lost', 9), replacement('in_transit')],
  },
  'lost, with a replacement delivered': { shipments: [shipment('lost', 9), replacement('delivered')] },
  'delivered, with a replacement lost': { shipments: [shipment('delivered', 9), replacement('lost')] },
  'being returned': { status: 'RETURN_REQUESTED' },
};

it.each([
  ['unsent', 'it never came', 'order_status'],
  ['unsent', 'it never came, refund please', 'CANCEL'],
  ['being packed', 'it never came', 'order_status'],
  ['sent untracked', 'it has not arrived', 'order_status'],
  ['on its way', 'it has not arrived', 'order_status'],
  ['on its way', 'it has not arrived, refund please', 'NOT_RECEIVED'],
  ['on its way', 'it never came', 'NOT_RECEIVED'],
  ['on its way', 'it is late', 'order_status'],
  ['on its way', 'it is late, refund please', 'LATE_DELIVERY'],
  ['on its way', ['it is ever so tardy', { picks: { reason: 'LATE_DELIVERY' } }], 'LATE_DELIVERY'],
  ['delivered by its tracking alone', 'it was late', 'LATE_DELIVERY'],
  ['lost', 'it is faulty', 'NOT_RECEIVED'],
  ['lost and refunded', 'where is my order?', 'order_status'],
  ['lost and partly refunded', 'where is my order?', 'order_status'],
  ['lost, with a replacement on its way', 'where is my order?', 'order_status'],
  ['lost, with a replacement on its way', 'it never came', 'NOT_RECEIVED'],
  ['lost, with a replacement delivered', 'it never came', 'REPLACEMENT_LOST'],
  ['delivered, with a replacement lost', 'the replacement never came', 'REPLACEMENT_LOST'],
  ['delivered, with a replacement lost', 'it is broken', 'DEFECTIVE'],
  ['delivered, with a replacement lost', 'it was late', 'LATE_DELIVERY'],
  ['delivered, with a replacement lost', 'I want a replacement', 'person: replacement'],
  ['being returned', 'it is broken', 'ask: topic'],
  ['being returned', ['it is broken', { picks: { reason: 'DEFECTIVE' } }], 'DEFECTIVE'],
])('of an order that is %s, %j leads to %s', (state, messages, outcome) =>
  expect(outcomeOf(messages, { orders: [anOrder(STATES[state])], charges: [] })).toBe(outcome),
);

describe('of two orders', () => {
  const promised = (days) => ({ shipments: [shipment('delivered', 3, { promisedBy: daysBefore(days) })] });

  it.each([
    ['that is not refunded', 'it is broken', { status: 'REFUNDED' }, {}],
    ['that is not cancelled', 'cancel my order', { ...UNSENT, status: 'CANCELLED' }, UNSENT],
    ['that missed its promise', 'it was late', promised(2), promised(4)],
  ])('the one %s is meant by "%s"', (_, text, other, meant) => {
    const orders = [anOrder(other), holding('o2', [line('Kettle', 3000)], meant)];
    expect(moveAfter(text, { orders }).claim.orderId).toBe('o2');
  });
});

it('a lost replacement is listed as that', () => {
  const orders = [anOrder(STATES['delivered, with a replacement lost'])];
  expect(choicesAfter('hello', { orders })).toContainEqual({ reason: 'REPLACEMENT_LOST' });
});

it.each([
  [{}, 'ask: topic'],
  [{ amount: 1 }, 'person: billing'],
  [{ currency: 'EUR' }, 'person: billing'],
  [{ descriptionDigest: 'another' }, 'person: billing'],
  [{ capturedAt: daysBefore(7) }, 'person: billing'],
])('a bill whose second charge differs by %j leads to %s', (change, outcome) => {
  const charges = [chargeFor(anOrder()), chargeFor(anOrder(), { id: 'ch_again', ...change })];
  expect(outcomeOf('I was overcharged', { charges })).toBe(outcome);
});
