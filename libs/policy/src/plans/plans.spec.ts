import { derivedId, termsOf } from '@redress/contracts';
import { anOrder, chargeFor, given, line } from '@redress/testing';
import { authorize } from '../authorizations/authorize';
import { recordConsent, turnDown } from '../consent/consent';
import { propose } from '../quotes/proposing';
import { receiveClaim, ruleOnClaim } from '../quotes/quoting';
import { remediesStream } from '../remedies/remedies';
import { noteLostRemedy } from '../remedies/strays';
import { DEFAULT_RULEBOOK as rulebook } from '../rulebooks/default-rulebook';
import { outside, variant } from '../rules/claiming.suite';
import { receivePart, receiveReturn } from './returns';
import { noteShopAction } from './shop-answers';
import { beginNextStep, mustWait, resumePlan } from './steps';

const policy = { version: 1, rulebook };
const order = anOrder({ items: [line('M', 2801, 3)] });
const facts = { order, charges: [chargeFor(order)], variants: [variant('M', 2801), variant('S', 2000)] };
const customer = given(remediesStream, 'c1');
const vests = (quantity) => [{ sku: 'M', quantity }];

function claim(claimId, stated, personal?) {
  const quoteId = derivedId('quo', 'c1', claimId);
  const about = { caseId: claimId, quoteId, orderId: 'o1' };
  const quoted = (given = personal ? { charges: [] } : facts) => [
    (remedies) =>
      receiveClaim(remedies, { caseId: claimId, claimId, claim: { orderId: 'o1', ...stated }, personal }),
    (remedies, now) => ruleOnClaim(remedies, claimId, { facts: given, policy, now }),
  ];
  const offered = [...quoted(), (remedies, now) => propose(remedies, { ...about, turn: 1 }, rulebook, now)];
  const consent = (change) => (remedies) => {
    const { quote } = remedies.live.get(quoteId);
    return recordConsent(remedies, { ...quote, ...about, terms: termsOf(quote), ...change });
  };
  const authorizeOn = (fresh) => (remedies, now) =>
    authorize(remedies, quoteId, { facts: fresh, policy, now });
  return {
    quoteId,
    quoted,
    offered,
    consent,
    authorizeOn,
    begun: [...offered, consent(), authorizeOn(facts)],
    returned: (items) => (remedies) => receiveReturn(remedies, { ...about, items }),
    part: (items) => (remedies) => receivePart(remedies, { ...about, items }),
    resume:
      (id = quoteId) =>
      (remedies, now) =>
        resumePlan(remedies, id, { rulebook, now }),
    shop: (outcome, late?) => (remedies) =>
      noteShopAction(remedies, { ...about, kind: 'ship', outcome, late }),
    withdraw: (remedies) => turnDown(remedies, about, 'withdrawn'),
  };
}

const refund = claim('k2', { reason: 'CHANGED_MIND' });
const rulingAfter = (story, given?) => story.after(...refund.quoted(given)).events[0].data;

describe('an exchange', () => {
  const exchange = claim('k1', {
    reason: 'CHANGED_MIND',
    wants: 'exchange',
    exchangeFor: [{ sku: 'S', quantity: 3 }],
  });
  const goodsBack = customer.after(...exchange.begun, exchange.returned(vests(3)));
  const withShop = goodsBack.after(exchange.resume());

  it.each([undefined, 'other'])('is not consented to with the terms %s', (terms) =>
    expect(customer.after(...exchange.offered).when(exchange.consent({ terms })).types).toEqual([
      'QuoteVoided',
    ]),
  );

  it('is void if the variant has sold out since the quote', () => {
    const soldOut = { ...facts, variants: [variant('M', 2801), variant('S', 2000, { available: false })] };
    expect(
      customer.after(...exchange.offered, exchange.consent(), exchange.authorizeOn(soldOut)).types,
    ).toEqual(['QuoteVoided']);
  });

  it('ships once the goods are back, and refunds the difference once the shop has confirmed', () => {
    expect(withShop.events).toMatchObject([
      { data: { action: { kind: 'ship', items: [{ sku: 'S', quantity: 3 }] } } },
    ]);
    expect(withShop.when(exchange.resume()).events).toEqual([]);
    expect(withShop.after(exchange.shop('done'), exchange.resume()).events).toMatchObject([
      { type: 'RefundAuthorized', data: { quote: { refunds: [{ amount: 2403 }] } } },
    ]);
  });

  it('tells Orders of the outside refunds that its quote allowed for', () => {
    const remedies = goodsBack.state;
    const remedy = remedies.live.get(exchange.quoteId);
    const charges = [chargeFor(order, outside(500))];
    const actionOn = (known) =>
      beginNextStep(remedies, { ...remedy, facts: known }, { rulebook, now: remedy.quotedAt })[0].data;
    expect(actionOn(facts).refundedOutside).toBeUndefined();
    expect(actionOn({ ...facts, charges }).refundedOutside).toBe(500);
  });

  it('cannot be withdrawn once the goods are back, and ships nothing while payments are stopped', () => {
    expect(goodsBack.when(exchange.withdraw).events).toEqual([]);
    const remedy = goodsBack.state.live.get(exchange.quoteId);
    expect([mustWait(remedy, { ...rulebook, paymentsStopped: true }), mustWait(remedy, rulebook)]).toEqual([
      true,
      false,
    ]);
  });

  it('runs no later step after the deadline, and keeps its units', () => {
    const late = withShop.after(exchange.shop('overdue'), exchange.shop('done', true));
    expect([late.dueAt, late.when(exchange.resume()).events]).toEqual([undefined, []]);
    expect(rulingAfter(late).denial.code).toBe('already_remedied');
  });

  it('frees its units when the shop refuses, and does not ask for the goods again', () => {
    const refused = withShop.after(exchange.shop('refused'));
    expect(refused.when(exchange.resume()).events).toEqual([]);
    expect(rulingAfter(refused).quote).toMatchObject({
      amount: 8403,
      returnRequired: false,
      alreadyReturned: true,
      exceptionFor: [],
    });
  });

  it('waits for all of its goods', () =>
    expect(customer.after(...exchange.begun, exchange.part(vests(1))).types).toEqual(['GoodsHeld']));
});

describe('a return that arrives in part', () => {
  const awaiting = customer.after(...refund.begun);
  const split = awaiting.after(refund.part(vests(1)));
  const { part, rest } = split.events[0].data;

  it('pays that part, and then the rest under another key, to the cent', () => {
    const paid = split.after(refund.resume(part.id));
    const last = paid.after(refund.returned(vests(2)));
    const refunds = [paid, last].flatMap(({ events }) => events[0].data.quote.refunds);
    expect(refunds.map(({ amount }) => amount)).toEqual([2801, 5602]);
    const first = awaiting.state.live.get(refund.quoteId).quote.refunds[0];
    expect(new Set([first, ...refunds].map(({ refundId }) => refundId)).size).toBe(3);
    expect(rest).toMatchObject({ id: refund.quoteId, exceptionFor: [] });
  });

  it('lets Orders tell the rest from a whole that a restore brought back: only the rest knows the part', () => {
    const credit = claim('k4', { reason: 'CHANGED_MIND', wants: 'store_credit' });
    const inPart = customer.after(...credit.begun, credit.part(vests(1)));
    const { id } = inPart.events[0].data.part;
    const first = inPart.after(credit.resume(id));
    const last = first.after(credit.returned(vests(2)), credit.resume());
    expect(first.events[0].data.knownQuoteIds).toEqual([id]);
    expect(last.events[0].data.knownQuoteIds).toContain(id);
  });

  it('frees only the rest when it is withdrawn', () => {
    const again = claim('k3', { reason: 'CHANGED_MIND' });
    const { quote } = split.after(refund.withdraw, ...again.quoted()).events[0].data;
    expect(quote).toMatchObject({ items: vests(2), amount: 5602, returnRequired: true });
  });
});

it('does not ask twice for goods that came late, nor count them twice', () => {
  const [first, second, third] = ['k4', 'k5', 'k6'].map((id) =>
    claim(id, { reason: 'CHANGED_MIND', items: vests(1) }),
  );
  const late = customer.after(...first.begun, first.withdraw, first.returned(vests(1)));
  const paid = late.after(...second.begun);
  expect(paid.types).toEqual(['RefundAuthorized']);
  expect(paid.after(...third.quoted()).events[0].data.quote.returnRequired).toBe(true);
});

it('needs a manager where Orders has an action that Policy does not remember', () => {
  const restored = {
    ...facts,
    order: { ...order, shopActions: [{ quoteId: 'lost', kind: 'ship', done: true }] },
  };
  expect(rulingAfter(customer, restored).quote.exceptionFor).toEqual(['unknown_remedy']);
});

it('keeps an address out of the quote, and binds the quote to a digest that needs its key', () => {
  const address = { line1: '12 Mill Lane', city: 'Leeds', postalCode: 'LS1 4AB', country: 'GB' };
  const offers = ['one key', 'another'].map(
    (key) =>
      customer.after(
        ...claim('k7', { reason: 'CHANGE_ADDRESS', orderId: undefined }, { address, key }).offered,
      ).events[0].data,
  );
  expect(offers[0].personal.address).toEqual(address);
  expect(JSON.stringify(offers[0].quote)).not.toContain('Mill Lane');
  expect(offers[0].quote.addressDigest).not.toBe(offers[1].quote.addressDigest);
});

describe('a remedy that only the broker remembers', () => {
  const lose = (quoteId) => (remedies) => noteLostRemedy(remedies, { caseId: 'k0', quoteId, orderId: 'o1' });

  it('sends a later claim on its order to a manager', () =>
    expect(rulingAfter(customer.after(lose('lost'))).quote.exceptionFor).toEqual(['unknown_remedy']));

  it('voids an offer that knew nothing of it, and a return that is awaited', () => {
    const offered = customer.after(...refund.offered, lose('lost'), refund.consent());
    expect(offered.when(refund.authorizeOn(facts)).types).toEqual(['QuoteVoided']);
    expect(customer.after(...refund.begun).when(lose('lost')).types).toEqual(['RemedyLost', 'QuoteVoided']);
  });

  it('lets that very quote go on, under the same ids', () => {
    const offered = customer.after(...refund.offered, lose(refund.quoteId), refund.consent());
    expect(offered.when(refund.authorizeOn(facts)).types).toEqual(['ReturnApproved']);
  });
});
