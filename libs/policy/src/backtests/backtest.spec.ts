import { HOUR, plus, sum } from '@redress/contracts';
import { NOW, anOrder, chargeFor, daysBefore, shipment } from '@redress/testing';
import fc from 'fast-check';
import { ruleOnClaim } from '../quotes/quoting';
import { remediesStream } from '../remedies/remedies';
import { DEFAULT_RULEBOOK as NEW_SHOPS } from '../rulebooks/default-rulebook';
import { withRules } from '../rules/claiming.suite';
import { Backtest } from './backtest';
import { decisionsIn } from './past-decisions';

// These tests make many claims for one customer.
const DEFAULT_RULEBOOK = { ...NEW_SHOPS, unprovenClaims: undefined };

const defective = (windowDays, keepUnder = 10_000) =>
  withRules({ DEFECTIVE: { windowDays, keepItemsUnder: { USD: keepUnder, EUR: keepUnder } } });

const onOrder = (change = {}) => {
  const order = anOrder(change);
  return { claim: { reason: 'DEFECTIVE', orderId: order.id }, facts: { order, charges: [chargeFor(order)] } };
};

const chargedTwice = (hoursApart) => {
  const charge = chargeFor(anOrder(), { orderId: undefined });
  const repeat = { ...charge, id: 'ch_2', capturedAt: plus(charge.capturedAt, hoursApart * HOUR) };
  return { claim: { reason: 'DUPLICATE_CHARGE' }, facts: { charges: [charge, repeat] } };
};

/** Has Policy decide each claim in turn, and then tests the candidate on that log. */
async function backtest(candidate, claims, rulebooks = [DEFAULT_RULEBOOK], tamper = (events) => events) {
  const history = rulebooks.map((rulebook, i) => ({ version: i + 1, rulebook }));
  const events = [];
  const record = (decided) => events.push(...decided.map((event) => ({ ...event, time: NOW, actor: 'a' })));
  const paidQuotes = new Set();
  claims.forEach(({ claim, facts, version = 1, paid }, i) => {
    const [caseId, claimId] = [`case${i}`, `claim${i}`];
    record([{ type: 'ClaimReceived', data: { caseId, claimId, claim } }]);
    const remedies = events.reduce(remediesStream.evolve, remediesStream.initial('c1'));
    record(ruleOnClaim(remedies, claimId, { facts, policy: history[version - 1], now: NOW }));
    if (!paid) return;
    const { quote } = events.at(-1).data;
    paidQuotes.add(quote.id);
    record([{ type: 'RefundAuthorized', data: { caseId, quote } }]);
  });
  const run = new Backtest(candidate, async ({ id, amount }) => (paidQuotes.has(id) ? amount : 0));
  await run.add('c1', tamper(events), history);
  return run.report;
}

describe('a backtest', () => {
  it('judges each decision on the entitlements that were taken by then', async () => {
    const report = await backtest(DEFAULT_RULEBOOK, [{ ...onOrder(), paid: true }, onOrder()]);
    expect(report).toMatchObject({ decisions: 2, findings: [], costs: [{ standing: 'paid', claims: 1 }] });
  });

  it("counts other orders' refunds towards the customer's cap", async () => {
    const claims = ['a', 'b', 'c', 'd'].map((id) => ({ ...onOrder({ id }), paid: true }));
    const caps = { ...DEFAULT_RULEBOOK.caps, perCustomer: undefined };
    const capped = { ...DEFAULT_RULEBOOK, caps: { ...caps, perCustomer: { USD: 2 * 8640 } } };
    const { findings } = await backtest(capped, claims, [{ ...DEFAULT_RULEBOOK, caps }]);
    expect(findings.map(({ orderId, changes }) => [orderId, changes])).toEqual([
      ['c', ['needs_exception']],
      ['d', ['needs_exception']],
    ]);
  });

  it('sees a change of remedy, and costs it by worth', async () => {
    const creditOnly = { ...DEFAULT_RULEBOOK, remedies: { DEFECTIVE: ['store_credit'] } };
    expect(await backtest(creditOnly, [{ ...onOrder(), paid: true }])).toMatchObject({
      findings: [{ changes: ['remedy'] }],
      costs: [{ recorded: 8640, candidate: 8640 }],
    });
  });

  it('finds a recent refund behind one that a wrong clock dated long ago', async () => {
    const claims = ['a', 'b', 'c'].map((id) => ({ ...onOrder({ id }), paid: true }));
    const caps = { ...DEFAULT_RULEBOOK.caps, perCustomer: undefined };
    const capped = { ...DEFAULT_RULEBOOK, caps: { ...caps, perCustomer: { USD: 10_000 } } };
    const { findings } = await backtest(capped, claims, [{ ...DEFAULT_RULEBOOK, caps }], (events) =>
      events.with(5, { ...events[5], time: plus(NOW, -10_000 * HOUR) }),
    );
    expect(findings.map(({ orderId }) => orderId)).toEqual(['b', 'c']);
  });

  it('gives a late decision no more to read than an early one, however near the cap', async () => {
    const claims = Array.from({ length: 80 }, (_, i) => ({ ...onOrder({ id: `o${i}` }), paid: true }));
    const capped = {
      ...DEFAULT_RULEBOOK,
      caps: { ...DEFAULT_RULEBOOK.caps, perCustomer: { USD: 79 * 8640 } },
    };
    let decisions;
    await backtest(capped, claims, [capped], (events) => {
      decisions = [...decisionsIn('c1', events)];
      return events;
    });
    expect(decisions.flatMap(({ taken }) => taken)).toEqual([]);
    expect(decisions.slice(78).map(({ quote }) => quote.exceptionFor)).toEqual([[], ['customer_cap']]);
  });

  it.each([
    ['denied', defective(1), onOrder()],
    ['granted', defective(60), onOrder({ shipments: [shipment('delivered', 40)] })],
    ['needs_return', defective(30, 100), onOrder()],
    ['needs_exception', { ...DEFAULT_RULEBOOK, mode: 'review' }, onOrder()],
    ['denial_code', withRules({ DEFECTIVE: undefined }), onOrder({ shipments: [shipment('delivered', 40)] })],
    [
      'amount',
      withRules({ LATE_DELIVERY: { maxRefund: { USD: 500 }, recurrenceDays: 30 } }),
      {
        ...onOrder({ shipments: [shipment('delivered', 3, { promisedBy: plus(NOW, -100 * HOUR) })] }),
        claim: { reason: 'LATE_DELIVERY', orderId: 'o1' },
      },
    ],
  ])('reports the flip %s', async (change, candidate, claim) => {
    const { findings } = await backtest(candidate, [claim]);
    expect(findings).toMatchObject([{ changes: [change], alreadyInForce: false }]);
  });

  it('costs a claim once however often it was quoted, by currency, with paid apart from quoted', async () => {
    const inEuros = onOrder({ id: 'o2', currency: 'EUR' });
    const claims = [onOrder(), onOrder(), { ...onOrder(), paid: true }, inEuros, inEuros];
    expect((await backtest(defective(1), claims)).costs).toMatchObject([
      { currency: 'USD', standing: 'paid', claims: 1, recorded: 8640, candidate: 0 },
      { currency: 'EUR', standing: 'quoted', claims: 1, recorded: 8640, candidate: 0 },
    ]);
  });

  it('lays to earlier versions what the rulebook in force already changed', async () => {
    const claims = [onOrder(), { ...onOrder({ id: 'o2' }), version: 2 }];
    expect(await backtest(defective(1), claims, [DEFAULT_RULEBOOK, defective(1)])).toMatchObject({
      decisionsByVersion: { 1: 1, 2: 1 },
      findings: [{ rulebookVersion: 1, changes: ['denied'], alreadyInForce: true }],
      costs: [{ alreadyInForce: -8640 }],
    });
  });

  const lateUpTo = (USD) => withRules({ LATE_DELIVERY: { maxRefund: { USD }, recurrenceDays: 30 } });
  const late = (id, fee) => {
    const shipments = [shipment('delivered', 2, { promisedBy: daysBefore(4) })];
    const { claim, facts } = onOrder({ id, shipments, shipping: { method: 'express', fee } });
    return { claim: { ...claim, reason: 'LATE_DELIVERY' }, facts, paid: true };
  };
  const ownCost = ({ costs }) =>
    sum(costs.map(({ candidate, recorded, alreadyInForce }) => candidate - recorded - alreadyInForce));

  it('costs a limit that is raised again against the one in force, and not against the record', async () =>
    expect(
      ownCost(await backtest(lateUpTo(2000), [late('o1', 4000)], [lateUpTo(5000), lateUpTo(1000)])),
    ).toBe(1000));

  it('agrees with pricing every claim under the rulebook in force and under the candidate', () => {
    const aBook = fc.record({
      windowDays: fc.integer({ min: 0, max: 40 }),
      most: fc.integer({ min: 1, max: 6000 }),
    });
    const aClaim = fc.record({
      isLate: fc.boolean(),
      daysAgo: fc.integer({ min: 1, max: 45 }),
      fee: fc.integer({ min: 1, max: 6000 }),
      under: fc.nat(),
    });
    const rulebookOf = ({ windowDays, most }) => ({
      ...DEFAULT_RULEBOOK,
      caps: { perCustomerDays: 30 },
      rules: { ...lateUpTo(most).rules, DEFECTIVE: defective(windowDays).rules.DEFECTIVE },
    });
    const priceOf = ({ isLate, daysAgo, fee }, { windowDays, most }) =>
      isLate ? Math.min(fee, most) : daysAgo <= windowDays ? 8640 : 0;
    const agrees = async (books, draft, claims) => {
      const made = claims.map(({ isLate, daysAgo, fee, under }, i) => {
        const version = 1 + (under % books.length);
        const claim = isLate
          ? late(`o${i}`, fee)
          : onOrder({ id: `o${i}`, shipments: [shipment('delivered', daysAgo)] });
        return { ...claim, version, paid: priceOf(claims[i], books[version - 1]) > 0 };
      });
      const report = await backtest(rulebookOf(draft), made, books.map(rulebookOf));
      const changes = claims.map((claim) => priceOf(claim, draft) - priceOf(claim, books.at(-1)));
      expect(ownCost(report)).toBe(sum(changes));
      expect(sum(report.costs.map(({ candidate }) => candidate))).toBe(
        sum(claims.map((claim) => priceOf(claim, draft))),
      );
      expect(report.findings.filter(({ alreadyInForce }) => !alreadyInForce)).toHaveLength(
        changes.filter(Boolean).length,
      );
    };
    return fc.assert(
      fc.asyncProperty(
        fc.array(aBook, { minLength: 1, maxLength: 3 }),
        aBook,
        fc.array(aClaim, { maxLength: 8 }),
        agrees,
      ),
      { seed: 1, numRuns: 200 },
    );
  });

  const duplicates = (withinHours) => withRules({ DUPLICATE_CHARGE: withinHours && { withinHours } });

  it.each([
    ['duplicate_window', duplicates(48), duplicates(24), chargedTwice(1)],
    ['duplicate_window', duplicates(3), duplicates(24), chargedTwice(23)],
    ['no_duplicate_rule', duplicates(24), duplicates(undefined), chargedTwice(1)],
    [
      'no_daily_total',
      { ...DEFAULT_RULEBOOK, caps: { ...DEFAULT_RULEBOOK.caps, perDay: { USD: 50_000 } } },
      DEFAULT_RULEBOOK,
      onOrder(),
    ],
  ])('does not guess past %s', async (gap, candidate, then, claim) => {
    expect((await backtest(candidate, [claim], [then])).findings).toMatchObject([{ gap, changes: [] }]);
  });

  it.each([
    ['denied', duplicates(3), duplicates(24), chargedTwice(5)],
    ['granted', DEFAULT_RULEBOOK, withRules({ DEFECTIVE: undefined }), onOrder()],
    [
      'needs_exception',
      { ...DEFAULT_RULEBOOK, caps: { ...DEFAULT_RULEBOOK.caps, perDay: { USD: 100 } } },
      DEFAULT_RULEBOOK,
      onOrder(),
    ],
  ])('answers %s where the recorded facts are enough', async (change, candidate, then, claim) => {
    const { findings } = await backtest(candidate, [claim], [then]);
    expect(findings).toMatchObject([{ gap: undefined, changes: [change] }]);
  });

  it('says so when a decision does not follow from its own rulebook', async () => {
    const { findings, costs } = await backtest(DEFAULT_RULEBOOK, [onOrder()], undefined, (events) => {
      events[1].data.quote.amount += 1;
      return events;
    });
    expect({ findings, costs }).toMatchObject({ findings: [{ gap: 'not_reproduced' }], costs: [] });
  });
});
