import { termsOf } from '@redress/contracts';
import { aQuote } from '@redress/testing';
import {
  ADDRESS,
  QUOTES,
  answers,
  approved,
  causes,
  dataOf,
  lastWords,
  offered,
  opened,
  seen,
  templatesSent,
  voided,
  writes,
} from '../cases/case.suite';
import { openCase, receiveChoice } from '../conversations/messages';
import { acceptHandoff, sendReply } from '../conversations/replies';
import { announcementOf } from '../outcomes/announcements';
import { claimForCustomer, closeTicket, noteRuling } from '../tickets/staff-actions';
import { unopenedCase } from '../cases/case';
import { awaitException, showOffer } from './proposals';
import { readAnswer } from './typed-answer';

const { exchange, dearer, reshipment, credit, edit, address, ownAddress } = QUOTES;
const MONEY_WORDS = /refund|0\.00/;

describe('an offer of another remedy', () => {
  it.each([
    [exchange, /exchange Hoodie \(M\) for Hoodie \(L\).*no difference.*send back the Hoodie \(M\) first/],
    [dearer, /Hoodie \(XL\).*5\.00 USD more, which the shop will collect/],
    [{ ...exchange, returnRequired: false, alreadyReturned: true }, /already have the goods back/],
    [reshipment, /came without your Hoodie \(M\).*send you Hoodie \(M\) at no charge/],
    [credit, /50\.00 USD in store credit for Hoodie \(M\).*No money goes back/],
    [edit, /take Hoodie \(M\) off order o1, and put Hoodie \(S\).*difference of 10\.00 USD/],
    [address, /address of order o1 to 1 Elm St, Leeds, LS1, GB/],
    [ownAddress, /address on your account to 1 Elm St/],
    [
      aQuote({ reason: 'GOODWILL', items: [], shipping: 0, amount: 500 }),
      /^As a gesture of goodwill.* 5\.00 USD/,
    ],
  ])('states its plan (%#)', (quote, words) => expect(lastWords(offered(quote))).toMatch(words));

  it.each(Object.entries(QUOTES))('is never called a refund when it ends: %s', (_, quote) => {
    const waiting = opened.after((state) => awaitException(state, { turn: 1, quote }));
    const withdrawing = approved(quote).after(answers({ decision: 'decline', terms: termsOf(quote) }));
    const ends = [
      waiting,
      ...['exception_refused', 'exception_expired'].map((cause) => waiting.after(voided(cause))),
      ...['expired', 'superseded'].map((cause) => offered(quote).after(voided(cause))),
      ...['stale', 'superseded', 'return_overdue'].map((cause) => approved(quote).after(voided(cause))),
      offered(quote).after(writes('no')),
      withdrawing.after(voided('withdrawn')),
    ];
    expect(ends.map(lastWords).filter((words) => MONEY_WORDS.test(words))).toEqual([]);
    expect(seen(ends[1]).offers).toEqual([]);
  });

  it('is in `offers` and `remedyOffer`, and never in `offer`', () => {
    const story = offered(address);
    const shown = { remedy: 'address_change', terms: termsOf(address), address: ADDRESS };
    expect(seen(story)).toMatchObject({ offer: null, offers: [{ ...shown, status: 'open' }] });
    const sent = announcementOf(
      story.events.find(({ type }) => type === 'MessageAdded'),
      story.state,
    );
    expect(sent.data).toMatchObject({ offer: undefined, remedyOffer: shown });
  });

  it('is approved only by its terms, which Policy is sent', () => {
    const released = { orderId: 'o1', amount: 0, currency: 'USD' };
    for (const answer of [released, { terms: 'other' }, { terms: termsOf(credit), amount: 1 }])
      expect(offered(credit).when(answers(answer)).refusal).toBe('offer_mismatch');
    expect(dataOf(approved(credit), 'ConsentGiven')).toMatchObject({ ...released, terms: termsOf(credit) });
    expect(dataOf(approved(aQuote()), 'ConsentGiven')).toMatchObject({ amount: 8640, terms: undefined });
  });

  it.each([
    ['yes, exchange it', ['exchange', 'dearer']],
    ['yes please send a new one', ['reshipment']],
    ['yes, $50 in store credit', ['credit']],
    ['yes, change the address', ['address', 'ownAddress']],
    ['yes, refund the difference', ['edit']],
    ['yes, refund me', ['refund']],
    ['I accept the refund', ['refund']],
    ['yes, store credit', ['credit']],
    ['yes but send a new one', []],
    ['yes, exchange it for a small', []],
  ])('takes "%s" as consent only to %j', (text, remedies) => {
    const quotes = Object.entries({ ...QUOTES, refund: aQuote() });
    expect(quotes.filter(([, quote]) => readAnswer(text, quote) === 'yes').map(([name]) => name)).toEqual(
      remedies,
    );
  });

  it('is withdrawn by its own name, and not by words against a refund', () => {
    expect(approved(exchange).when(writes('please cancel the exchange')).types).toContain('ConsentWithdrawn');
    expect(approved(exchange).when(writes("I don't want a refund")).types).not.toContain('ConsentWithdrawn');
  });

  it('is denied in words that are not about a refund', () => {
    const denial = { code: 'outside_window', reason: 'DEFECTIVE', wants: 'exchange', windowDays: 30 };
    const story = opened.when((state) =>
      sendReply(state, { turn: 1, reply: { template: 'denial', denial } }),
    );
    expect(templatesSent(story)).toContain('denial_remedy_outside_window');
  });
});

describe('a stale offer', () => {
  it.each([
    [exchange, { complaint: { wants: 'exchange', exchangeFor: [{ sku: 'L', quantity: 1 }] } }],
    [reshipment, { complaint: { wants: 'reshipment', exchangeFor: undefined } }],
    [edit, { complaint: { wants: undefined, exchangeFor: [{ sku: 'S', quantity: 1 }] } }],
    [address, { complaint: { reason: 'CHANGE_ADDRESS' }, personal: { text: '', address: ADDRESS } }],
  ])('is asked for again as it was (%#)', (quote, turn) =>
    expect(dataOf(approved(quote).when(voided('stale')), 'TurnRequested')).toMatchObject(turn),
  );

  it('goes back to staff if it was theirs', () => {
    const ticketOf = (state) => state.tickets[0].ticketId;
    const story = opened.after(
      (state) => acceptHandoff(state, { turn: 1, cause: 'customer_asked' }),
      (state) => claimForCustomer(state, ticketOf(state), { reason: 'CHANGE_ADDRESS', address: ADDRESS }),
      (state) => noteRuling(state, { claimId: state.staffClaims[0].claimId, quoteId: 'q1' }),
      (state) => showOffer(state, { quote: address }),
      (state) => closeTicket(state, ticketOf(state)),
      voided('stale'),
    );
    expect([story.state.turn, causes(story)]).toEqual([1, ['customer_asked', 'needs_review']]);
    expect(story.state.staffClaims[0]).toMatchObject({ personal: { address: ADDRESS } });
    expect(story.state.staffClaims[0].claim).toEqual({ reason: 'CHANGE_ADDRESS' });
  });
});

it("keeps a complaint's address under `personal`", () => {
  const [, { data }] = openCase(unopenedCase('k'), 'c1', { reason: 'CHANGE_ADDRESS', address: ADDRESS });
  expect([data.complaint, data.personal]).toEqual([
    { reason: 'CHANGE_ADDRESS' },
    { text: '', address: ADDRESS },
  ]);
});

describe('a refund with alternatives', () => {
  const story = offered(aQuote({ alternatives: ['reshipment', 'store_credit'] }));

  it('lists them before its question', () => {
    expect(lastWords(story)).toMatch(
      /\(If you prefer, answer 1 for a replacement, 2 for store credit, or 3 for something else\.\) Shall I go ahead\?$/,
    );
    expect(seen(story).asks).toBe('wish');
    expect(seen(story).choices.map(({ means }) => means)).toEqual([
      { wants: 'reshipment' },
      { wants: 'store_credit' },
      { topic: 'person' },
    ]);
  });

  it('is still answered by yes and no', () => {
    expect(story.when(writes('yes')).types).toContain('ConsentGiven');
    expect(story.when(writes('no thanks')).types).toContain('OfferDeclined');
  });

  it.each([writes('2'), writes('store credit please'), (state) => receiveChoice(state, 'ch_2_2')])(
    'puts a pick to the agent with the open offer (%#)',
    (picks) =>
      expect(dataOf(story.when(picks), 'TurnRequested')).toMatchObject({
        picked: { wants: 'store_credit' },
        openOffer: { id: 'q1' },
      }),
  );

  it.each(['1', '7', 'yes 1', 'yes, 2', 'yes, store credit', 'yes but send a new one', 'ok, a replacement'])(
    'is not approved by "%s"',
    (text) => expect(story.when(writes(text)).types).toEqual(['MessageAdded', 'TurnRequested']),
  );
});

it('labels variants by their names', () => {
  const reply = {
    template: 'which_items',
    asks: 'variant',
    choices: [{ exchangeFor: [{ sku: 'L', quantity: 1 }] }, { topic: 'person' }],
    variants: exchange.sends,
  };
  expect(lastWords(opened.after((state) => sendReply(state, { turn: 1, reply })))).toBe(
    'Which would you like instead?\n1. Hoodie (L)\n2. Something else',
  );
});
