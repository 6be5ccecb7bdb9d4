import { NOW, aQuote, given } from '@redress/testing';
import { caseStream } from '../cases/case-stream';
import { viewOf } from '../cases/case-view';
import { writes } from '../cases/case.suite';
import { showOffer } from '../offers/proposals';
import { deferIssue } from './follow-ups';
import { addStaffMessage, openCase, receiveChoice } from './messages';
import { acceptHandoff, sendReply } from './replies';

const order = {
  id: 'o1',
  status: 'DELIVERED',
  items: [
    { name: 'Mug', sku: 'M', quantity: 40 },
    { name: 'Jug', sku: 'J', quantity: 1 },
    { name: 'Tray', sku: 'T', quantity: 1 },
  ],
};
const [MUG, JUG, TRAY] = [{ sku: 'M' }, { sku: 'J', quantity: 1 }, { sku: 'T', quantity: 1 }];
const of = (...items) => ({ reason: 'DEFECTIVE', orderId: 'o1', items });
const ELSE = { topic: 'person' };

const replies = (reply) => (state) => sendReply(state, { turn: state.turn, reply });
const opened = given(caseStream, 'k').after((state) => openCase(state, 'c1', { text: 'hello' }));
const asked = (template, asks, choices) =>
  opened.after(replies({ template, asks, choices, orders: [order] }));
const guess = asked('what_is_wrong', 'guess', [of({ sku: 'M', quantity: 1 }), { wants: 'exchange' }, ELSE]);
const items = asked('which_items', 'items', [of(MUG), of(JUG), of(TRAY), ELSE]);
const pickOn = (story, text) => story.when(writes(text)).events.at(-1).data.picked;
const said = (story) => viewOf(story.state).messages.at(-1).text;

describe('a question', () => {
  it('lists its choices in its text, and shows them on the case', () => {
    const { asks, choices } = viewOf(guess.state);
    expect([asks, choices.map(({ label }) => label)]).toEqual([
      'guess',
      [
        'Something arrived damaged or developed a fault: 1 × Mug (order o1)',
        'An exchange for another size, colour or model',
        'Something else',
      ],
    ]);
    expect(said(guess).split('\n').slice(1)).toEqual(choices.map(({ label }, i) => `${i + 1}. ${label}`));
  });

  it('from an agent one release behind is asked without choices', () =>
    expect(viewOf(asked('what_is_wrong', undefined, undefined).state)).toMatchObject({
      status: 'awaiting_customer',
    }));

  it('leaves out a choice that it has no words for', () =>
    expect(viewOf(asked('what_is_wrong', 'topic', [{ topic: 'other' }, ELSE]).state).choices).toHaveLength(
      1,
    ));

  it.each([
    ['the customer has written', writes('eh')],
    ['staff have written', (state) => addStaffMessage(state, 'Which colour was it?')],
    ['a person has the case', (state) => acceptHandoff(state, { turn: 1, cause: 'customer_asked' })],
  ])('is closed once %s', (_, decide) => {
    const [{ id }] = viewOf(guess.state).choices;
    expect(receiveChoice(guess.after(decide).state, id)).toMatchObject({ code: 'choice_closed' });
  });
});

describe('a choice is picked', () => {
  it('by its id, which adds its label as the message', () => {
    const [, { id, label }] = viewOf(guess.state).choices;
    const story = guess.when((state) => receiveChoice(state, id));
    expect([said(story), story.events.at(-1).data.picked]).toEqual([label, { wants: 'exchange' }]);
  });

  it.each([
    '2',
    ' 2. ',
    'option 2 please',
    'the second one',
    'an exchange for another size, colour or model',
    '2\n\nSent from my iPhone',
  ])('by typing %j', (text) => expect(pickOn(guess, text)).toEqual({ wants: 'exchange' }));

  it.each(['yes', "Yes, that's right"])('by "%s" where the question is a guess', (text) =>
    expect([pickOn(guess, text)?.reason, pickOn(items, text)]).toEqual(['DEFECTIVE', undefined]),
  );

  it('together with others, where they are items', () =>
    expect(pickOn(items, '1 and 3')).toEqual(of(MUG, TRAY)));

  it.each([
    'ok',
    'ok thanks',
    'yes but not the mug',
    '4',
    '0',
    '2?',
    '1 and 2',
    '2 mugs',
    '1.2',
    'not 1',
    '',
  ])('and not by %j', (text) => expect(pickOn(guess, text)).toBeUndefined());

  it('and not by its place in a list of quantities that skips some', () => {
    const counts = [1, 2, 40].map((quantity) => of({ sku: 'M', quantity }));
    const howMany = asked('which_items', 'quantity', [...counts, ELSE]);
    expect([pickOn(howMany, '3'), said(howMany)]).toEqual([
      undefined,
      'How many of your 40 × Mug is this about?',
    ]);
  });
});

describe('an offer', () => {
  const quote = aQuote({ items: [{ sku: 'M', name: 'Mug', quantity: 1, amount: 8640 }] });
  const ordered = [{ sku: 'M', quantity: 4 }];
  const offeredOn = (basis) =>
    opened.after((state) => showOffer(state, { turn: 1, quote, personal: { basis } }));
  const offered = offeredOn({ ordered });
  const unclear = [writes('hmm'), replies({ template: 'offer_stands' })];

  it.each([
    [{ ordered }, 'You told us that 1 of your 4 × Mug arrived damaged'],
    [
      { ordered, words: 'One is in bits.' },
      'You wrote "One is in bits.", and I take that to mean that 1 of your 4 × Mug',
    ],
    [{ ordered, inferred: true }, 'This rests on our understanding that 1 of your 4 × Mug'],
    [undefined, 'This rests on our understanding that your Mug'],
  ])('on %j says "%s", each time that it is shown', (basis, words) =>
    expect([said(offeredOn(basis)), said(offeredOn(basis).after(...unclear))]).toEqual([
      expect.stringContaining(words),
      expect.stringContaining(words),
    ]),
  );

  it('gets choices at the second unclear answer, and a person at the third', () => {
    const [first, second, third] = [1, 2, 3].map((times) =>
      viewOf(offered.after(...Array(times).fill(unclear).flat()).state),
    );
    expect([first.choices, second.choices.map(({ label }) => label), third.status, third.offer]).toEqual([
      undefined,
      ['Approve', 'Decline', 'Something else'],
      'handed_off',
      null,
    ]);
  });

  describe('that has been repeated', () => {
    const approves = (story, text) => story.when(writes(text)).types.includes('ConsentGiven');
    const repeated = offered.after(writes('it was only sticker glue'), replies({ template: 'offer_stands' }));

    it.each(['ok', 'Okay, thanks!', 'alright great, thank you', 'ok 👍', 'Hi Sam,\nok thanks'])(
      'no longer takes %j for consent',
      (text) =>
        expect([offered, repeated, repeated.after(...unclear)].map((story) => approves(story, text))).toEqual(
          [true, false, false],
        ),
    );

    it.each(['yes', 'ok yes', 'ok please', 'ok, go ahead', 'ok refund it', 'sure, thanks'])(
      'is approved by %j',
      (text) => expect(approves(repeated, text)).toBe(true),
    );
  });

  describe('when the customer is asked whether to go on', () => {
    const choices = [{ wants: 'refund' }, { topic: 'thanks', decision: 'decline' }, { topic: 'person' }];
    const asked = offered.after(
      writes('it works now'),
      replies({ template: 'how_can_i_help', asks: 'wish', choices }),
    );

    it('is not repeated', () =>
      expect(said(asked)).toMatch(
        /^What would you like us to do\?\s+1\. Go on with the offer\s+2\. Nothing is needed/,
      ));

    it.each(['ok thanks', 'yes', '1'])('is not approved by "%s"', (text) =>
      expect(asked.when(writes(text)).types).toEqual(['MessageAdded', 'TurnRequested']),
    );

    it('closes without a person if nothing is needed', () =>
      expect(viewOf(asked.after(writes('2'), replies({ template: 'thanks' })).state)).toMatchObject({
        status: 'resolved',
        offer: null,
      }));
  });

  it('counts unclear answers while another issue waits', () => {
    const waiting = offered.after(deferIssue, ...unclear, ...unclear, ...unclear);
    expect(viewOf(waiting.state).status).toBe('handed_off');
  });

  it.each([
    ['1', 'ConsentGiven'],
    ['yes', 'ConsentGiven'],
    ['Decline', 'OfferDeclined'],
    ['3', 'TurnRequested'],
    ['-1 👎', 'TurnRequested'],
    ['1...', 'TurnRequested'],
  ])('with choices, answered "%s", leads to %s', (text, type) =>
    expect(offered.after(...unclear, ...unclear).when(writes(text)).types[1]).toBe(type),
  );

  const THREAD = 'On 12 Dec 2026, at 10:02, Shop <help@shop.example> wrote:\nShall I go ahead?';

  it.each([
    [`Ok\n\n${THREAD}`, 'ConsentGiven'],
    [`Ok\n\n${THREAD}\n\nActually no, I want replacements.`, 'TurnRequested'],
    ['Ok\n\nThanks\nForget It', 'TurnRequested'],
  ])('answered %j leads to %s', (text, type) => expect(offered.when(writes(text)).types[1]).toBe(type));

  it.each([
    ['This is an automatic kettle and it leaks everywhere', true],
    ['This was an automated reply, I need to speak to someone', true],
    ['Automatic reply: I am out of the office until Monday. For orders please contact Sam.', false],
  ])('answered %j gets a turn: %s', (text, isTurn) =>
    expect(offered.when(writes(text)).types.includes('TurnRequested')).toBe(isTurn),
  );

  it('is not approved by a number before it has choices', () =>
    expect(offered.when(writes('1')).types).toEqual(['MessageAdded', 'TurnRequested']));

  it("stays the last thing shown after a robot's reply, which gets no answer", () => {
    const story = offered.when(
      writes('Automatic reply: I am out of the office and will respond when I return.'),
    );
    expect([story.types, story.when(writes('Yes\n\nSent from my iPhone')).types]).toEqual([
      ['MessageAdded'],
      ['MessageAdded', 'ConsentGiven'],
    ]);
  });
});

describe('an injury', () => {
  const priorities = (story) => viewOf(story.state).tickets.map(({ topic, priority }) => [topic, priority]);

  it('in a case that a person holds opens one urgent ticket', () => {
    const held = opened.after((state) =>
      acceptHandoff(state, { turn: 1, cause: 'needs_review', topic: 'billing' }),
    );
    expect(priorities(held.after(writes('It has now burnt my hand'), writes('The burn is bad')))).toEqual([
      ['billing', 'normal'],
      ['harm', 'urgent'],
    ]);
  });

  it('in shadow mode opens a ticket that never apologises to the customer', () => {
    const held = opened.after((state) =>
      acceptHandoff(state, { turn: 1, cause: 'needs_review', draft: true }),
    );
    expect(held.after(writes('It burnt my hand')).state.tickets.at(-1)).toMatchObject({
      cause: 'shadow_mode',
      topic: 'harm',
    });
  });

  it('is listed before older open tickets', () => {
    const { state } = opened.after((each) =>
      acceptHandoff(each, { turn: 1, cause: 'needs_review', topic: 'harm' }),
    );
    const { sort } = caseStream.indexEntries(state).find(({ list }) => list === 'tickets/open');
    expect(sort < NOW.replace('2026', '2000')).toBe(true);
  });
});

it('reports each parcel, what is not sent yet, and an assumed date as an estimate', () => {
  const shipments = [
    {
      kind: 'original',
      carrier: 'DHL',
      trackingNumber: 'JD01',
      trackingUrl: 'https://example.com/JD01',
      items: [{ name: 'Jug' }],
      last: { status: 'in_transit', at: NOW },
    },
    { kind: 'original', items: [{ name: 'Tray' }], last: { status: 'delivered', at: NOW, assumed: true } },
  ];
  const unsent = [{ name: 'Mug', quantity: 40 }];
  const story = opened.after(
    replies({ template: 'order_status', orders: [{ ...order, status: 'PROCESSING', shipments, unsent }] }),
  );
  expect(said(story)).toMatch(
    /^Order o1 has been sent in part\. Not sent yet: 40 × Mug\. .*DHL .*parcel with Jug was in transit.* JD01\. .*https:\/\/example\.com\/JD01 We have no word .* with Tray\. As an estimate, it was delivered on 11 September 2026\./,
  );
});
