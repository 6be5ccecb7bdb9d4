import { anOrder, chargeFor, daysBefore, line, shipment } from '@redress/testing';
import {
  LOST,
  UNSENT,
  choicesAfter,
  delivered,
  holding,
  moveAfter,
  outcomeOf,
  pending,
} from './playbook.suite';

const lost = holding('o3', [line('Jigsaw puzzle', 4600)], LOST);
const late = holding('o4', [line('Monitor', 30000)], {
  shipments: [shipment('delivered', 2, { promisedBy: daysBefore(4) })],
});
const orders = [delivered, pending, lost, late];

describe('a message that is wholly accounted for', () => {
  it.each([
    ['you chraged me twcie', 'DUPLICATE_CHARGE'],
    ['You billed me $86.40 twice yesterday', 'DUPLICATE_CHARGE'],
    ['why would I be billed twice?', 'DUPLICATE_CHARGE'],
    ['cancle my order', 'CANCEL'],
    ['cancel 2598834', 'CANCEL'],
    ['I need the yoga mat cancelled', 'CANCEL'],
    ['I no longer want the yoga mat', 'CANCEL'],
    ['refund the yoga mat', 'CANCEL'],
    ['The earbuds stopped charging. I want a refund.', 'DEFECTIVE'],
    ["the earbuds won't turn on", 'DEFECTIVE'],
    ['earbuds broken, I want to return them', 'DEFECTIVE'],
    ['Cancel my order. When can I expect my money back?', 'CANCEL'],
    ['My screen is cracked, so I want to return the monitor', 'DEFECTIVE'],
    ['Hi, can I send the earbuds back? They are too big. Thanks', 'CHANGED_MIND'],
    ['the puzzle never turned up', 'NOT_RECEIVED'],
    ['The puzzle never came, so I want to cancel it', 'NOT_RECEIVED'],
    ['where is my puzzle?', 'NOT_RECEIVED'],
    ['the monitor finally came, two days late', 'LATE_DELIVERY'],
    ['when will the yoga mat ship?', 'order_status'],
    ["my yoga mat hasn't arrived yet", 'order_status'],
  ])('"%s" goes straight to %s', (text, outcome) => expect(outcomeOf(text, { orders })).toBe(outcome));
});

describe('a message that is not', () => {
  it.each([
    ['a number', 'You billed me $31 twice'],
    ['an order number that is not theirs', 'cancel order 999123'],
    ['a contrast', 'the earbuds were dead but they work now'],
    ['a contrast with no "but"', 'The earbuds were dead. They are fine now.'],
    ['a denial', "I wasn't charged twice"],
    ['a denial', "please don't cancel my order"],
    ['a denial', 'the earbuds arrived without damage'],
    ['a condition', 'can I get a refund if the earbuds break?'],
    ['a condition', 'what happens if I get charged twice?'],
    ['a question', 'are the earbuds damaged?'],
    ['a question', 'earbuds damaged?'],
    ['a question', 'why did you cancel my order?'],
    ['a question', 'do I need to return the earbuds?'],
    ['another wish', 'the earbuds are broken, send me the monitor'],
    ['another wish', 'I need the yoga mat by Friday or I will have to cancel my class'],
    ['praise', 'I feared the earbuds would be damaged, and they are flawless'],
    ['their own mishap', 'I cracked the monitor'],
    ['their own mishap', 'my dog got hold of the earbuds and they are dead'],
    ['a fault in something else', 'The box was damaged'],
    ['a fault in something else', 'my card is damaged so cancel it'],
    ['a fault in something else', "the tracking link for my earbuds doesn't work"],
    ['a fault in something else', 'my battery is dead'],
    ['a fault in the chat', 'this is not working'],
    ['a word that only looks mistyped', 'my order was denied'],
    ['a statement', 'the yoga mat order is cancelled'],
    ['something else to cancel', 'cancel my dentist appointment'],
    ['something else to cancel', 'please cancel my refund'],
    ['nothing named to cancel', 'please cancel asap'],
    ['other payments', 'I paid my rent twice this year'],
    ['other payments', 'my payment failed multiple times'],
    ['a battery', 'I charged the earbuds twice and they are dead'],
    ['a correction', 'The earbuds are broken. Sorry, I meant the monitor is broken.'],
    ['the past', 'I had to cancel my order last week'],
    ['the past', 'thanks for the refund for the broken earbuds'],
    ['the past', 'you already refunded the broken earbuds'],
    ['a parcel', 'the earbuds are stuck in transit'],
    ['a repair', 'can you fix the broken earbuds'],
    ['a repair', 'earbuds broken, please fix it'],
    ['two claims on one order', 'monitor came late, I want to return it'],
    ['two claims on one order', 'late and damaged, I want a refund'],
    ['a word of a name that is a thing of its own', 'cancel my yoga'],
    ['names of built-ins', 'constructor __proto__'],
  ])('for %s, as in "%s", leads to no claim', (_, text) =>
    expect(outcomeOf(text, { orders })).toMatch(/^(ask|person|thanks)/),
  );

  it.each([
    ['The monitor arrived smashed so I had to cancel my dinner party', { reason: 'DEFECTIVE' }],
    ['my card is damaged so cancel the mat', { reason: 'CANCEL', orderId: pending.id }],
    ['there are two separate $35 charges from you on the same day', { reason: 'DUPLICATE_CHARGE' }],
    ["something's wrong with my bill", { reason: 'DUPLICATE_CHARGE' }],
    ['I got a confirmation email but never got the puzzle', { reason: 'NOT_RECEIVED', orderId: lost.id }],
  ])('"%s" has the right reading among its first choices', (text, meaning) =>
    expect(choicesAfter(text, { orders }).slice(0, 3)).toContainEqual(expect.objectContaining(meaning)),
  );
});

describe("words of a product's name", () => {
  it.each([
    ['My noise cancelling headphones are broken', {}, 'DEFECTIVE'],
    ['The noise cancelling headphones never arrived', LOST, 'NOT_RECEIVED'],
    ['when will my noise-cancelling headphones ship?', UNSENT, 'order_status'],
    ['cancel the noise cancelling headphones', UNSENT, 'CANCEL'],
  ])('ask for nothing in "%s"', (text, state, outcome) =>
    expect(
      outcomeOf(text, { orders: [holding('o7', [line('Noise cancelling headphones', 6500)], state)] }),
    ).toBe(outcome),
  );

  it.each([
    ['the card is broken', 'Memory card'],
    ['the fire pit arrived dented', 'Steel fire pit'],
  ])('name the goods in "%s"', (text, name) =>
    expect(outcomeOf(text, { orders: [anOrder({ items: [line(name, 1900)] })] })).toBe('DEFECTIVE'),
  );
});

describe('the records', () => {
  it.each([
    ['refund my order', [lost], 'NOT_RECEIVED'],
    ['refund my order', [pending], 'CANCEL'],
    ['refund my order', [delivered], 'ask: topic'],
    ['refund my order', [delivered, lost], 'ask: order'],
    ['where is my order?', [delivered, lost], 'ask: order'],
    ['where is my order?', [delivered, pending], 'order_status'],
    ['it never came', [delivered, lost], 'NOT_RECEIVED'],
    ["it still hasn't come", [delivered], 'NOT_RECEIVED'],
    ['my order was late', [delivered, late], 'LATE_DELIVERY'],
    ['where is the moon?', [lost], 'ask: topic'],
  ])('settle "%s" only where they allow nothing else (%#)', (text, known, outcome) =>
    expect(outcomeOf(text, { orders: known, charges: [] })).toBe(outcome),
  );

  it('are reported for the order that is named', () =>
    expect(moveAfter('where is my yoga mat?').reply.orders.map(({ id }) => id)).toEqual([pending.id]));

  it('leave a bill with no repeated charge to a person', () =>
    expect(outcomeOf('I was overcharged', { charges: [chargeFor(delivered)] })).toBe('person: billing'));

  it.each([
    ['where is my refund?', 'refund_status'],
    ['refund is late', 'refund_status'],
    ['the refund never arrived', 'refund_status'],
    ['my refund was lost', 'refund_status'],
    ['what is your return policy?', 'return_policy'],
    ['where do I send my return?', 'return_address'],
  ])('that hold no answer to "%s" send it to a person', (text, topic) =>
    expect(outcomeOf(text)).toBe(`person: ${topic}`),
  );

  it.each([
    ['where is my refund?', 'refund_status'],
    ['My return was delivered, where is my money?', 'person: refund_status'],
    ['cancel the return', 'person: return'],
  ])('of a return that has not arrived answer "%s" with %s', (text, outcome) =>
    expect(outcomeOf(text, { orders: [anOrder({ status: 'RETURN_REQUESTED' })] })).toBe(outcome),
  );

  it('are not reported twice running', () =>
    expect(outcomeOf(['where is my yoga mat?', 'where is my yoga mat?'])).toBe('person: order_status'));

  it('give the terms of the rulebook in an event of their own', () => {
    const rulebook = { rules: { CHANGED_MIND: { windowDays: 14 } }, returnAddress: '1 Dock Road' };
    expect(moveAfter('what is your return policy?', { policy: { rulebook } }).reply.terms).toEqual({
      changedMindDays: 14,
      address: '1 Dock Road',
    });
  });
});
