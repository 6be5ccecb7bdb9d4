import { aQuote, given } from '@redress/testing';
import { caseStream } from '../cases/case-stream';
import { writes } from '../cases/case.suite';
import { statusOf } from '../cases/status';
import { openCase } from '../conversations/messages';
import { awaitReturn } from '../returns/returns';
import { showOffer } from './proposals';
import { closeOffer } from './voiding';

const returns = (id, orderId, name) => [
  (state) =>
    showOffer(state, {
      turn: 1,
      quote: aQuote({ id, orderId, items: [{ sku: id, name, quantity: 1, amount: 7900 }] }),
    }),
  writes('yes'),
  (state) => awaitReturn(state, { quoteId: id }),
];
const confirmed = (quoteId) => (state) => closeOffer(state, { quoteId, cause: 'withdrawn' });
const withdrawnBy = (story, text) =>
  story
    .when(writes(text))
    .events.flatMap(({ type, data }) => (type === 'ConsentWithdrawn' ? data.quoteId : []));
const outcomeOf = (story, text) => [withdrawnBy(story, text), statusOf(story.when(writes(text)).state)];

const one = given(caseStream, 'k').after(
  (state) => openCase(state, 'c1', { text: 'it is broken' }),
  ...returns('machine', 'ORD-1', 'Espresso machine'),
);
const two = one.after(...returns('chair', 'ORD-2', 'Office chair'));

describe('an approval', () => {
  it.each([
    'I withdraw my consent',
    "actually, I'll keep it",
    "I'm keeping the machine after all",
    'I decided to keep it because it works now',
    "I've decided to keep it as it works now",
    "I'm going to keep it thanks anyway for your help",
    'please cancel the return',
    'cancel the return for order ORD-1',
    "I changed my mind, don't refund it",
  ])('is withdrawn by "%s"', (text) => expect(withdrawnBy(one, text)).toEqual(['machine']));

  it.each([
    'can I cancel the return?',
    'it will keep until Monday',
    'where do I send it',
    "Posted it today, I'll keep the receipt",
    "I'll keep you posted",
    "I'll keep it safe until pickup",
    "I'll keep that in mind",
    "I'm keeping the espresso machine box",
    "I don't want to keep it",
    "don't cancel the return",
  ])('stands after "%s"', (text) => expect(outcomeOf(one, text)).toEqual([[], 'working']));

  it.each([
    'cancel the return for ORD-2',
    'Order 2001: cancel the return',
    "I don't want to return the desk lamp, only the machine",
    "I'll keep the coffee machine after all",
    "I'll keep it for now",
  ])('stands, and a person gets the case, after "%s"', (text) =>
    expect(outcomeOf(one, text)).toEqual([[], 'handed_off']),
  );
});

describe('while another offer is open', () => {
  const offered = one.after(returns('lamp', 'ORD-3', 'Desk lamp')[0]);

  it.each(['I withdraw my consent for the espresso machine', "I'll keep the espresso machine"])(
    '"%s" withdraws the approval',
    (text) => expect(withdrawnBy(offered, text)).toEqual(['machine']),
  );

  it.each([
    ["I'll keep it", 'handed_off'],
    ["I'll keep the lamp", 'working'],
  ])('"%s" withdraws nothing, and the case is %s', (text, status) =>
    expect(outcomeOf(offered, text)).toEqual([[], status]),
  );
});

describe('of two approvals', () => {
  it.each([
    ["I'll keep the espresso machine", 'machine'],
    ['cancel the return for ORD-1', 'machine'],
    ["I posted the machine but I'll keep the chair", 'chair'],
  ])('"%s" withdraws the %s', (text, quoteId) => expect(withdrawnBy(two, text)).toEqual([quoteId]));

  it.each(['cancel the return', "I posted the chair, I'll keep it"])(
    '"%s" withdraws neither, and gets a person',
    (text) =>
      expect([withdrawnBy(two, text), statusOf(two.when(writes(text)).state)]).toEqual([[], 'handed_off']),
  );

  it('each that is withdrawn is named to the customer and in a ticket', () => {
    const { state } = two.after(
      writes("I'll keep the machine"),
      confirmed('machine'),
      writes("I'll keep the chair"),
      confirmed('chair'),
    );
    expect(state.messages.flatMap(({ text }) => /order (\S+) is withdrawn/.exec(text)?.[1] ?? [])).toEqual([
      'ORD-1',
      'ORD-2',
    ]);
    expect(state.tickets.map(({ offer }) => offer.orderId)).toEqual(['ORD-1', 'ORD-2']);
  });

  it('the other stands when a withdrawal is repeated', () => {
    const again = "I'll keep the machine";
    expect(withdrawnBy(two.after(writes(again), confirmed('machine')), again)).toEqual([]);
  });
});
