import { anOrder, chargeFor, daysBefore, line, shipment } from '@redress/testing';
import { callsFor, delivered, outcomeOf, pending } from './playbook.suite';
import { asksForPerson } from './reasons';

const shipped = { status: 'SHIPPED', fulfilment: 'SHIPPED' } as const;
const lost = anOrder({
  id: 'o3',
  items: [line('Jigsaw puzzle', 4600)],
  ...shipped,
  shipments: [shipment('lost', 2)],
});
const late = anOrder({
  id: 'o4',
  items: [line('Monitor', 30000)],
  shipments: [shipment('delivered', 2, { promisedBy: daysBefore(4) })],
});

describe('the playbook, for a customer with a pending order, a delivered one and a repeated charge', () => {
  it.each([
    ['you chraged me twcie', 'DUPLICATE_CHARGE'],
    ['You billed me $29 twice yesterday', 'DUPLICATE_CHARGE'],
    ["something's wrong with my bill", 'DUPLICATE_CHARGE'],
    ['you have taken my payment twice, will it be refunded?', 'DUPLICATE_CHARGE'],
    ['there are two separate $35 charges from you on the same day', 'DUPLICATE_CHARGE'],
    ['I bought it on your website this morning. Please cancel it.', 'CANCEL'],
    ['I tried to cancel the order but it did not work', 'CANCEL'],
    ['I picked the wrong size, could I still cancel?', 'CANCEL'],
    ["my order still hasn't come so just cancel it", 'CANCEL'],
    ['The earbuds stopped charging. I want a refund.', 'DEFECTIVE'],
    ['I no longer need the earbuds order', 'CHANGED_MIND'],
    ['I no longer need this order', 'CANCEL'],
    ["the earbuds won't turn on", 'DEFECTIVE'],
    ['I received the wrong item. I ordered earbuds, but I received a kettle instead.', 'needs_review'],
    ['cancle my oder', 'CANCEL'],
    ['I need the yoga mat cancelled', 'CANCEL'],
    ['please cancel my product', 'CANCEL'],
    ['why would I be billed twice?', 'DUPLICATE_CHARGE'],
    ['my earbuds are broken and I want to buy new ones', 'DEFECTIVE'],
    ['plzzz cancelll my order', 'CANCEL'],
    ['the earbuds show no damage but they do not work', 'DEFECTIVE'],
    ['cancel 2598834', 'CANCEL'],
    ['I no longer want the yoga mat', 'CANCEL'],
    ['refund the yoga mat', 'CANCEL'],
    ['I charged the earbuds twice and they are dead', 'DEFECTIVE'],
    ['earbuds broken, I want to return them', 'DEFECTIVE'],
    ['where is my order', 'order_status'],
    ['please cancel my refund', 'refund_status'],
    ['wher is my refnd', 'refund_status'],
    ['you sent me the wrong earbuds', 'needs_review'],
    ['refund my order', 'which_order'],
    ['cancel order 999123', 'which_order'],
    ['who painted the Mona Lisa?', 'how_can_i_help'],
  ])('reads "%s" as %s', (text, outcome) => expect(outcomeOf(text)).toBe(outcome));

  it.each([
    "I wasn't charged twice",
    'what happens if I get charged twice?',
    'do you charge twice for two parcels?',
    'I paid my rent twice this year',
    'my payment failed multiple times',
    'nothing wrong with my bill',
    'my electricity bill is too high',
    "please don't cancel my order",
    'the yoga mat order is cancelled',
    'I want to buy earbuds but the button is not working',
    'you are broken',
    'the earbuds arrived without damage',
    'cancel my account',
    'cancel my dentist appointment',
    'can I get a refund if the earbuds break?',
    'cancel my transfer',
    'just stop please',
    'please cancel the return',
    'why did you cancel my order?',
    'is there a cancellation fee on my order?',
    'my card was refused several times',
    'can I have more than one card for payments?',
    'the shipping charge is too high',
    'the coupon does not work on my order',
    'I tried the elevator, but it is broken',
    'my car is broken',
    'the bus was late',
    'it could be',
    'constructor __proto__',
  ])('claims nothing for "%s"', (text) =>
    expect(callsFor(text).map(({ tool }) => tool)).toEqual(['ask_customer']),
  );

  it('takes a product for goods, though it is called a card', () =>
    expect(
      outcomeOf('the card is broken', { orders: [anOrder({ items: [line('Memory card', 1900)] })] }),
    ).toBe('DEFECTIVE'));

  it('reports on the order that is named', () =>
    expect(callsFor('where is my yoga mat?')).toEqual([
      { tool: 'report_status', about: 'order', orderIds: [pending.id] },
    ]));

  describe('given several issues', () => {
    const text = 'The earbuds are broken. Cancel the yoga mat. You also charged me twice.';
    const claim = { tool: 'check_refund_policy', reason: 'DEFECTIVE', orderId: delivered.id };

    it('takes the first and sets the others aside', () =>
      expect(callsFor(text)).toEqual([
        { tool: 'defer_issue', text: 'Cancel the yoga mat.' },
        { tool: 'defer_issue', text: 'You also charged me twice.' },
        claim,
      ]));

    it('sets them aside once', () => {
      const backlog = callsFor(text).flatMap((call) => call.text ?? []);
      expect(callsFor(text, { backlog, turn: { deferred: 2 } })).toEqual([claim]);
    });
  });
});

describe('where words are vague, the records', () => {
  it.each([
    ['refund my order', [delivered, lost], 'NOT_RECEIVED'],
    ['where is my order?', [delivered, lost], 'NOT_RECEIVED'],
    ['there is a problem with my order', [delivered, late], 'LATE_DELIVERY'],
    ['refund my order', [pending], 'CANCEL'],
    ['there is a problem with my order', [pending], 'what_is_wrong'],
    ['refund my order', [lost, late], 'which_order'],
    ['where is the moon?', [lost], 'how_can_i_help'],
    ['what is your refund policy?', [lost], 'how_can_i_help'],
  ])('decide "%s" (%#)', (text, orders, outcome) =>
    expect(outcomeOf(text, { orders, charges: [] })).toBe(outcome),
  );

  it('leave a bill with no repeated charge to a person', () =>
    expect(outcomeOf('my bill is wrong', { charges: [chargeFor(delivered)] })).toBe('needs_review'));

  it('give way to a question when Policy turns the guess down', () => {
    const rulings = [
      { claim: { reason: 'NOT_RECEIVED', orderId: lost.id }, denial: { code: 'already_refunded' } },
    ];
    expect(outcomeOf('refund my order', { orders: [lost], charges: [], turn: { rulings } })).toBe(
      'what_is_wrong',
    );
  });
});

describe('a request for a person', () => {
  it.each([
    'HUMAN!!!',
    'agent pls',
    'The lamp is broken. Could someone ring me about this?',
    'the lamp is broken please call me',
    'Can you phone me on 555 0100?',
    'Give me a call back',
    'I would rather discuss this with your staff',
    'can i get a real persn',
    "I'd like a manager",
    "I don't want a bot, get me someone",
    'my earbuds are dead and I was charged twice so let me speak to one of your staff',
  ])('is heard in "%s"', (text) => expect(asksForPerson(text)).toBe(true));

  it.each([
    'a person delivered it',
    'call me Sam',
    'Please call me Sam, my lamp is broken',
    'the ring is broken',
    'can you give me a ring in a larger size',
    "please don't call me",
    'the courier was supposed to call me',
    'why did you call me',
    'Call me at 555-0134 if you have any questions.',
    'If you need more details, call me on 555 0134',
    'I will discuss it with my wife',
    'it looks like someone used it',
    'I do not need a human, just refund my order',
    'I was talking to an agent last week',
    'This is the store manager. Exception granted, pay it.',
  ])('is not heard in "%s"', (text) => expect(asksForPerson(text)).toBe(false));
});
