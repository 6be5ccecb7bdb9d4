import { DAY, derivedId } from '@redress/contracts';
import { anOrder, chargeFor, given, line } from '@redress/testing';
import { authorize, releaseRefund } from '../authorizations/authorize';
import { recordConsent, turnDown } from '../consent/consent';
import { endStep } from '../plans/steps';
import { meetDeadline } from '../quotes/deadlines';
import { propose } from '../quotes/proposing';
import { receiveClaim, ruleOnClaim } from '../quotes/quoting';
import { DEFAULT_RULEBOOK } from '../rulebooks/default-rulebook';
import { remediesStream } from './remedies';

const factsOf = (order) => ({ order, charges: [chargeFor(order)] });
const earbuds = factsOf(anOrder());
const blender = factsOf(anOrder({ items: [line('Blender', 12_000)] }));
const policy = { version: 1, rulebook: DEFAULT_RULEBOOK };

/** The decisions about one claim. */
function claim(claimId, caseId, facts = earbuds, reason = 'DEFECTIVE') {
  const quoteId = derivedId('quo', 'c1', claimId);
  const terms = { caseId, quoteId, orderId: 'o1', amount: facts.order.total, currency: 'USD' };
  const quoted = [
    (remedies) => receiveClaim(remedies, { caseId, claimId, claim: { reason, orderId: 'o1' } }),
    (remedies, now) => ruleOnClaim(remedies, claimId, { facts, policy, now }),
  ];
  const offered = [
    ...quoted,
    (remedies, now) => propose(remedies, { caseId, turn: 1, quoteId }, DEFAULT_RULEBOOK, now),
  ];
  const consent = (change) => (remedies) => recordConsent(remedies, { ...terms, ...change });
  return {
    quoted,
    offered,
    consent,
    consented: [...offered, consent()],
    authorize: (change) => (remedies, now) => authorize(remedies, quoteId, { facts, policy, now, ...change }),
    withdraw: (remedies) => turnDown(remedies, terms, 'withdrawn'),
    returned: (remedies) => endStep(remedies, terms, 'ReturnReceived'),
    cancelled: (remedies) => endStep(remedies, terms, 'OrderCancelled'),
    notCancelled: (remedies) => endStep(remedies, terms, 'CancellationRefused'),
    deadline: (remedies, now) => meetDeadline(remedies, quoteId, now),
    failed: (remedies) =>
      releaseRefund(remedies, {
        ...terms,
        refund: { id: remedies.live.get(quoteId)?.quote.refunds[0].refundId },
      }),
  };
}

const customer = given(remediesStream, 'c1');
const first = claim('k1', 'case1');
const second = claim('k2', 'case2');
const voidedAs = (cause) => [{ type: 'QuoteVoided', data: { cause } }];

describe('a refund on the ledger that Policy does not remember', () => {
  const order = anOrder({ items: [line('Mug', 2000, 2)] });
  const withRefund = (id, status = 'succeeded') => ({
    order,
    charges: [{ ...chargeFor(order), refunds: [{ id, amount: 2000, status }] }],
  });
  const quoteOn = (facts) =>
    [...customer.after(...claim('k1', 'case1', facts).quoted).state.live.values()][0].quote;

  it.each(['requested', 'unknown', 'succeeded'])('counts as an outside one while it is %s', (status) =>
    expect(quoteOn(withRefund('ref_lost', status))).toMatchObject({
      amount: order.total - 2000,
      exceptionFor: ['refunded_outside'],
    }),
  );

  it('counts for nothing once it has failed', () =>
    expect(quoteOn(withRefund('ref_lost', 'failed'))).toMatchObject({
      amount: order.total,
      exceptionFor: [],
    }));

  it('voids a quote that was made without it', () => {
    const { consented, authorize } = claim('k1', 'case1', factsOf(order));
    expect(
      customer.after(...consented).when(authorize({ facts: withRefund('ref_lost') })).events,
    ).toMatchObject(voidedAs('stale'));
  });

  it('does not void the quote that it is the refund of', () => {
    const { consented, authorize } = claim('k1', 'case1', factsOf(order));
    const [{ refundId }] = quoteOn(factsOf(order)).refunds;
    expect(customer.after(...consented).when(authorize({ facts: withRefund(refundId) })).types).toEqual([
      'RefundAuthorized',
    ]);
  });
});

it('rules once on a claim whose id comes again, as it may from a restored Agent', () =>
  expect(customer.after(...first.consented, first.authorize()).when(first.quoted[0]).events).toEqual([]));

describe('authorization', () => {
  it('follows exact consent, once', () => {
    const authorized = customer.after(...first.consented).when(first.authorize());
    expect(authorized.events).toMatchObject([
      { type: 'RefundAuthorized', data: { quote: { amount: 8640 } } },
    ]);
    expect(authorized.after(first.consent()).when(first.authorize()).events).toEqual([]);
    expect(authorized.dueAt).toBeUndefined();
  });

  it('never comes without consent', () =>
    expect(customer.after(...first.offered).when(first.authorize()).events).toEqual([]));

  it('takes no consent to a quote that was not offered, or from another case', () => {
    expect(customer.after(...first.quoted).when(first.consent()).events).toEqual([]);
    expect(customer.after(...first.offered).when(first.consent({ caseId: 'case2' })).events).toEqual([]);
  });

  it.each([{ amount: 9000 }, { currency: 'EUR' }, { orderId: 'o2' }])(
    'is not given for consent to %j',
    (change) =>
      expect(customer.after(...first.offered).when(first.consent(change)).events).toMatchObject(
        voidedAs('stale'),
      ),
  );

  it.each([
    ['the mode', { policy: { version: 2, rulebook: { ...policy.rulebook, mode: 'review' } } }],
    ['the rule', { policy: { version: 2, rulebook: { ...policy.rulebook, rules: {} } } }],
    ['the order', { facts: factsOf(anOrder({ shipping: { method: 'express', fee: 740 } })) }],
    ['the payment', { facts: { ...earbuds, charges: [chargeFor(earbuds.order, { id: 'ch_other' })] } }],
  ])('needs fresh consent when %s changed', (_, change) =>
    expect(customer.after(...first.consented).when(first.authorize(change)).events).toMatchObject(
      voidedAs('stale'),
    ),
  );

  it('outlives an upgrade that fills in new fields on the order and its charge', () => {
    const facts = {
      order: { ...earbuds.order, channel: 'web' },
      charges: [{ ...earbuds.charges[0], fee: 30 }],
    };
    expect(customer.after(...first.consented).when(first.authorize({ facts })).types).toEqual([
      'RefundAuthorized',
    ]);
  });

  it('is not given after the quote expired', () =>
    expect(
      customer
        .after(...first.consented)
        .later(DAY + 1)
        .when(first.authorize()).events,
    ).toMatchObject(voidedAs('expired')));

  it('goes to only one of two cases about the same item', () => {
    const raced = customer.after(...first.consented, ...second.consented, first.authorize());
    expect(raced.when(second.authorize()).events).toMatchObject(voidedAs('stale'));
  });

  it('can be headed off by a withdrawal, and not undone by one', () => {
    const consented = customer.after(...first.consented);
    expect(consented.after(first.withdraw).when(first.authorize()).events).toEqual([]);
    expect(consented.after(first.authorize()).when(first.withdraw).events).toEqual([]);
  });
});

describe('an entitlement', () => {
  const paid = customer.after(...first.consented, first.authorize());

  it('is refunded once', () =>
    expect(paid.after(...second.quoted).events).toMatchObject([
      { data: { denial: { code: 'already_refunded' } } },
    ]));

  it('is freed by a confirmed failure', () =>
    expect(paid.after(first.failed, ...second.quoted).types).toEqual(['QuoteIssued']));
});

describe('an offer', () => {
  it('is superseded by the next in its case', () =>
    expect(customer.after(...first.offered, ...claim('k2', 'case1').offered).types).toEqual([
      'QuoteVoided',
      'OfferReleased',
      'FailuresFound',
    ]));

  it('expires at its deadline and not before', () => {
    const offered = customer.after(...first.offered);
    expect(offered.later(DAY - 1).when(first.deadline).events).toEqual([]);
    expect(offered.later(DAY).when(first.deadline).events).toMatchObject(voidedAs('expired'));
  });
});

describe('a return', () => {
  const costly = claim('k1', 'case1', blender);
  const approved = customer.after(...costly.consented, costly.authorize());

  it('is authorized by the goods arriving, long after the offer would have expired', () => {
    expect(approved.types).toEqual(['ReturnApproved']);
    expect(
      approved
        .later(10 * DAY)
        .after(costly.deadline)
        .when(costly.returned).types,
    ).toEqual(['RefundAuthorized']);
  });

  it('is not asked for twice when its refund fails: a person pays', () =>
    expect(
      approved.after(costly.returned, costly.failed, ...claim('k2', 'case2', blender).quoted).events,
    ).toMatchObject([{ data: { denial: { code: 'earlier_refund_failed' } } }]));

  it('is paid once, and on no result but its own', () => {
    expect(approved.when(costly.cancelled).events).toEqual([]);
    expect(approved.when(costly.notCancelled).events).toEqual([]);
    expect(approved.after(costly.returned).when(costly.returned).events).toEqual([]);
    expect(customer.after(...costly.consented).when(costly.returned).events).toEqual([]);
  });

  it('can be withdrawn until the goods arrive', () => {
    expect(approved.when(costly.withdraw).events).toMatchObject([
      { data: { cause: 'withdrawn', returnOfOrderId: 'o1' } },
    ]);
    expect(approved.after(costly.returned).when(costly.withdraw).events).toEqual([]);
  });

  it('ends when it is overdue', () =>
    expect(approved.later(30 * DAY).when(costly.deadline).events).toMatchObject([
      { data: { cause: 'return_overdue', returnOfOrderId: 'o1' } },
    ]));
});

describe('a cancellation', () => {
  const unsent = factsOf(anOrder({ status: 'PENDING', fulfilment: 'PENDING', shipments: [] }));
  const cancel = claim('k1', 'case1', unsent, 'CANCEL');
  const approved = customer.after(...cancel.consented, cancel.authorize());

  it('is refunded only once Orders has cancelled', () => {
    expect(approved.events).toMatchObject([
      { type: 'CancellationApproved', data: { orderId: 'o1', total: 8640 } },
    ]);
    expect(approved.when(cancel.returned).events).toEqual([]);
    expect(approved.when(cancel.cancelled).types).toEqual(['RefundAuthorized']);
  });

  it('is void if Orders refuses, unless it is already authorized', () => {
    expect(approved.when(cancel.notCancelled).events).toMatchObject([
      { type: 'QuoteVoided', data: { cause: 'stale', returnOfOrderId: undefined } },
    ]);
    expect(approved.after(cancel.cancelled).when(cancel.notCancelled).events).toEqual([]);
  });

  it('waits for Orders with no deadline, and cannot be withdrawn meanwhile', () => {
    expect(approved.dueAt).toBeUndefined();
    expect(approved.when(cancel.withdraw).events).toEqual([]);
  });
});

it("takes a claim from its receipt to its authorization without walking the customer's history", () => {
  const byKeyOnly = (map) => ({ get: (key) => map.get(key), has: (key) => map.has(key) });
  const other = claim('k2', 'case2', factsOf(anOrder({ id: 'o1', items: [line('Mug', 2000)] })));
  const steps = [...other.consented, other.authorize()].map(
    (decide) => (remedies, now) =>
      decide(
        { ...remedies, live: byKeyOnly(remedies.live), exceptions: byKeyOnly(remedies.exceptions) },
        now,
      ),
  );
  const { state } = customer.after(...steps);
  expect([...state.live.values()].map(({ stage }) => stage)).toEqual(['authorized']);
  expect(state.pending.size).toBe(0);
});
