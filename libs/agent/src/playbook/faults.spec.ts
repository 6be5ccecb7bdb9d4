import { anOrder, line, shipment } from '@redress/testing';
import { callsFor, delivered, outcomeOf, pending } from './playbook.suite';

const asked = (text, template) => ({ before: [{ text, asked: { template } }] });

describe('"this is not working"', () => {
  it.each(['this is not working', "this just isn't working", "that didn't work", 'this chat is not working'])(
    'leads to a question when "%s" is all that is said',
    (text) => expect(outcomeOf(text)).toBe('how_can_i_help'),
  );

  it('is no defect in answer to "which order?"', () =>
    expect(outcomeOf('this is not working', asked('refund my order', 'which_order'))).toBe('which_order'));

  it('is a defect in answer to "what is wrong?"', () =>
    expect(outcomeOf('this is not working', asked('my earbuds', 'what_is_wrong'))).toBe('DEFECTIVE'));

  it.each(['got the earbuds yesterday. this is not working', 'this product is not working'])(
    'is a defect beside the goods in "%s"',
    (text) => expect(outcomeOf(text)).toBe('DEFECTIVE'),
  );
});

describe('a fault in something other than the goods', () => {
  it.each([
    'my card is damaged so cancel the mat',
    'my card is damaged. cancel the mat',
    'my card was stolen so please cancel my order',
    'my car is broken so cancel the yoga mat',
    'the car broke down so cancel the mat',
  ])('leaves the cancellation in "%s"', (text) =>
    expect(callsFor(text)).toEqual([{ tool: 'check_refund_policy', reason: 'CANCEL', orderId: pending.id }]),
  );

  it.each([
    "the tracking link for my earbuds doesn't work",
    "my phone broke so I can't see the earbuds order",
    'my card is damaged so cancel it',
  ])('leads to no claim in "%s"', (text) =>
    expect(callsFor(text).map(({ tool }) => tool)).not.toContain('check_refund_policy'),
  );

  it.each(['thanks for the reply the earbuds are broken', 'I got the earbuds and my left one is dead'])(
    'is not read into "%s"',
    (text) => expect(outcomeOf(text)).toBe('DEFECTIVE'),
  );
});

describe('a fault in a part of the goods', () => {
  const tablet = anOrder({ id: 'o7', items: [line('Tablet', 9000)] });

  it.each([
    'My screen is cracked, so I want to return the tablet',
    'My screen is cracked. I want to return the tablet',
  ])('is a defect in "%s"', (text) =>
    expect(callsFor(text, { orders: [delivered, pending, tablet] })).toMatchObject([
      { reason: 'DEFECTIVE', orderId: tablet.id },
    ]),
  );

  it.each([
    'my card is damaged, so I want to return the tablet',
    'My arm is broken so I want to return the tablet',
    'My car battery died. I want to return the tablet',
  ])('is not read into "%s"', (text) => expect(outcomeOf(text, { orders: [tablet] })).toBe('CHANGED_MIND'));
});

describe('everyday words, from a customer with a lost parcel among their orders', () => {
  const lamp = anOrder({
    id: 'o6',
    items: [line('Desk lamp', 6500)],
    status: 'SHIPPED',
    fulfilment: 'SHIPPED',
    shipments: [shipment('lost', 2)],
  });

  it.each([
    ['the earbuds finally came but way too late', 'LATE_DELIVERY'],
    ['the earbuds came in a big box', 'what_is_wrong'],
    ['my earbuds keep disconnecting every few mins', 'DEFECTIVE'],
    ['the lamp was meant to be here monday and its still not here', 'NOT_RECEIVED'],
    ['did you get my return?', 'refund_status'],
    ['refund still not in my bank', 'refund_status'],
  ])('are understood in "%s"', (text, outcome) =>
    expect(outcomeOf(text, { orders: [delivered, pending, lamp] })).toBe(outcome),
  );
});
