import { anOrder, line, shipment } from '@redress/testing';
import { delivered, outcomeOf, pending } from './playbook.suite';

const holding = (id, name, rest = {}) => anOrder({ ...rest, id, items: [line(name, 6500)] });
const lost = { status: 'SHIPPED', fulfilment: 'SHIPPED', shipments: [shipment('lost', 2)] };
const orders = [delivered, pending, holding('o5', 'Blender'), holding('o6', 'Desk lamp', lost)];

describe('a word that only sounds like a claim', () => {
  it.each([
    ['My noise cancelling headphones are broken', delivered, 'DEFECTIVE'],
    ['The noise cancelling headphones never arrived', lost, 'NOT_RECEIVED'],
    ['when will my noise-cancelling headphones ship?', pending, 'order_status'],
    ['cancel the noise cancelling headphones', pending, 'CANCEL'],
  ])('leaves "%s" to the rest of the message', (text, state, outcome) =>
    expect(outcomeOf(text, { orders: [holding('o7', 'Noise cancelling headphones', state)] })).toBe(outcome),
  );

  it.each([
    ["the noise cancelling on the earbuds doesn't work", 'DEFECTIVE'],
    ['the cancel button on the blender is stuck', 'DEFECTIVE'],
    ['The blender arrived broken so I had to cancel my dinner party', 'DEFECTIVE'],
    ['The blender arrived broken so cancel it', 'DEFECTIVE'],
    ['The blender was late, I will have to cancel my party', 'LATE_DELIVERY'],
    ['cancel the yoga mat before it gets damaged', 'CANCEL'],
    ["the cancelling on the earbuds doesn't work", 'DEFECTIVE'],
    ['The yoga mat is late, cancel the mat', 'CANCEL'],
    ["I've emailed twice about my payment, the blender is leaking", 'DEFECTIVE'],
    ["I've emailed twice because I was charged twice", 'DUPLICATE_CHARGE'],
    ['I paid, and it shows twice', 'DUPLICATE_CHARGE'],
    ['The box was damaged and the blender is broken', 'DEFECTIVE'],
    ['The box was a bit damaged, no big deal. When is the yoga mat coming?', 'order_status'],
    ["I can't afford to wait any longer for the lamp, where is it", 'NOT_RECEIVED'],
    ['I got a confirmation email but never got the lamp', 'NOT_RECEIVED'],
  ])('does not mislead in "%s"', (text, outcome) => expect(outcomeOf(text, { orders })).toBe(outcome));

  it('is no repeated charge far from the payment', () =>
    expect(outcomeOf('I paid $79 for these earbuds and they have cut out several times', { orders })).toMatch(
      /^(DEFECTIVE|what_is_wrong)$/,
    ));

  it.each([
    'The box was damaged but the blender is fine',
    'Is the blender covered if it gets broken?',
    'I was charged for the yoga mat but never got a confirmation email',
    'I need the yoga mat by Friday or I will have to cancel my class',
    'the cancel button does not work',
    'I was charged $79 and the earbuds have disconnected several times',
  ])('leads to no claim in "%s"', (text) =>
    expect(outcomeOf(text, { orders })).toMatch(/^(what_is_wrong|how_can_i_help|which_order|order_status)$/),
  );
});
