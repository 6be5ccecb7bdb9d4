// Policy and the audit each have their own arithmetic. Here Policy quotes on random orders, and the audit checks it.
import { REASONS, Rulebook, parse, shareOut, unnamedPaymentOf } from '@redress/contracts';
import { isObjection, quoteFor, remediesStream } from '@redress/policy';
import { NOW, anOrder, chargeFor, daysBefore, line, shipment } from '@redress/testing';
import fc from 'fast-check';
import { Copy } from './log.suite';

const sku = fc.constantFrom('A', 'B', 'C');
const quantity = fc.integer({ min: 1, max: 4 });
// Small and equal amounts make ties, and large ones make products that no float holds.
const money = fc.oneof(fc.nat(9), fc.constant(100), fc.nat(50_000), fc.nat(9_000_000_000));
const rarely = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, arbitrary);
const promisedBy = daysBefore(5);
const lostAgain = shipment('lost', 1, { kind: 'replacement' });

const orders = fc
  .record({
    lines: fc.array(fc.tuple(sku, money, quantity), { minLength: 1, maxLength: 5 }),
    fee: money,
    percentOff: fc.nat(100),
    tax: money,
    taxIncluded: fc.boolean(),
    progress: fc.constantFrom(
      { fulfilment: 'PENDING', shipments: [] },
      { fulfilment: 'SHIPPED', shipments: [shipment('delivered', 3, { promisedBy })] },
      { fulfilment: 'SHIPPED', shipments: [shipment('delivered', 3, { promisedBy }), lostAgain] },
      { fulfilment: 'SHIPPED', shipments: [shipment('lost', 3, { promisedBy }), lostAgain] },
    ),
  })
  .map(({ lines, fee, percentOff, progress, ...taxes }) => {
    const plain = { items: lines.map((each) => line(...each)), shipping: { method: 'express', fee } };
    const discount = Math.floor((anOrder(plain).total * percentOff) / 100);
    return anOrder({ ...plain, ...progress, ...taxes, discount });
  });

const repeats = fc.record({
  prefix: rarely(fc.constant('pi_')),
  change: rarely(fc.constantFrom({ orderId: undefined }, { capturedAt: daysBefore(1) }, { disputed: true })),
  outside: rarely(fc.nat(100)),
});
const payments = fc.record({
  weight: quantity,
  daysAgo: fc.constantFrom(8, 9),
  outside: rarely(fc.nat(100)),
  repeats: rarely(fc.array(repeats, { maxLength: 3 })),
});
const claims = fc.record({
  reason: fc.constantFrom(...REASONS),
  orderId: fc.constant('o1'),
  items: fc.option(
    fc.array(fc.record({ sku, quantity: fc.constantFrom(1, 1, 2) }), { minLength: 1, maxLength: 2 }),
    {
      nil: undefined,
      freq: 2,
    },
  ),
});
const shops = fc.record({
  order: orders,
  paid: fc.array(payments, { minLength: 1, maxLength: 3 }),
  hasUnnamed: rarely(fc.constant(true)),
  lateCap: money,
  steps: fc.array(
    fc.record({
      claim: claims,
      end: fc.constantFrom('paid', 'paid', 'failed', 'partly failed', 'left', 'forgotten'),
    }),
    {
      minLength: 4,
      maxLength: 10,
    },
  ),
});

function chargesOf({ order, paid, hasUnnamed }) {
  const weights = paid.map(({ weight }) => weight);
  const charges = shareOut(order.total, weights).flatMap((amount, n) => {
    const { daysAgo, outside, repeats = [] } = paid[n];
    const charge = (id, percent, change?) =>
      chargeFor(order, {
        id,
        amount,
        capturedAt: daysBefore(daysAgo),
        outsideRefunds: percent
          ? [{ gatewayId: `re_${id}`, amount: Math.floor((amount * percent) / 100) }]
          : [],
        ...change,
      });
    return [
      charge(`ch_${9 - n}`, outside),
      ...repeats.map((each, m) => charge(`${each.prefix ?? 'ch_'}${9 - n}_${m}`, each.outside, each.change)),
    ];
  });
  const unnamed = { id: unnamedPaymentOf(order.id), descriptionDigest: 'none', capturedAt: daysBefore(10) };
  return hasUnnamed ? [...charges, chargeFor(order, unnamed)] : charges;
}

const rulebookWith = (lateCap) =>
  parse(Rulebook, {
    offerValidHours: 24,
    returnWithinDays: 30,
    maxRefundsPerOrder: 2,
    rules: {
      DEFECTIVE: { windowDays: 30, keepItemsUnder: { USD: 10_000 } },
      NOT_RECEIVED: {},
      REPLACEMENT_LOST: { windowDays: 30, exceptionOutsideWindow: true },
      LATE_DELIVERY: { maxRefund: { USD: lateCap }, recurrenceDays: 30 },
      DUPLICATE_CHARGE: { withinHours: 24 },
      CANCEL: {},
      CHANGED_MIND: { windowDays: 30 },
    },
  });

/** Puts each claim to Policy, and writes what the services would record up to its authorization or failure. */
function play(shop) {
  const { order } = shop;
  const policy = { version: 1, rulebook: rulebookWith(shop.lateCap) };
  const facts = { order, charges: chargesOf(shop), orderTotals: [{ orderId: order.id, total: order.total }] };
  const [rows, quotes] = [[], []];
  let remedies = remediesStream.initial('c1');
  const writer = (service, stream) => (type, data, rest?) => {
    const envelope = { id: `e${rows.length}`, stream, schemaVersion: 1, time: NOW, actor: 'customer:c1' };
    const event = { ...envelope, customerId: 'c1', type, data, ...rest };
    rows.push({ service, event });
    if (stream === 'remedies-c1') remedies = remediesStream.evolve(remedies, event);
    return { causationId: event.id };
  };
  const [inPolicy, inOrder, inCase] = [
    writer('policy', 'remedies-c1'),
    writer('orders', 'order-o1'),
    writer('customer', 'case-k1'),
  ];
  writer('policy', 'rulebook-shop')('RulebookPublished', policy);
  inOrder('OrderRecorded', { facts: order });
  inCase('CaseOpened', { caseId: 'k1', customerId: 'c1' });

  for (const [n, { claim, end }] of shop.steps.entries()) {
    const quote = quoteFor(remedies, { id: `claim${n}`, claim }, { facts, policy, now: NOW });
    if (isObjection(quote)) continue;
    const { id: quoteId, orderId, amount, currency } = quote;
    if (end === 'forgotten') {
      // A restore took the quote from Policy's log, so later facts show its refunds as outside ones.
      for (const { refundId, paymentId, amount } of quote.refunds)
        facts.charges.find(({ id }) => id === paymentId).outsideRefunds.push({ gatewayId: refundId, amount });
      continue;
    }
    quotes.push(quote);
    inPolicy('QuoteIssued', { caseId: 'k1', claimId: `claim${n}`, quote, facts: structuredClone(facts) });
    if (end === 'left') continue;
    if (quote.exceptionFor.length > 0)
      inPolicy('ExceptionDecided', { quoteId, decision: 'grant' }, { actor: 'manager:kim' });
    inPolicy('ConsentRecorded', { quoteId }, inCase('ConsentGiven', { quoteId, orderId, amount, currency }));
    const cause = inOrder(quote.reason === 'CANCEL' ? 'OrderCancelled' : 'ReturnReceived', { quoteId });
    inPolicy('RefundAuthorized', { quote }, cause);
    if (end === 'paid') continue;
    for (const { refundId, paymentId } of quote.refunds.slice(end === 'failed' ? 0 : -1)) {
      const inLedger = writer('payments', `charge-${paymentId}`);
      const charge = facts.charges.find(({ id }) => id === paymentId);
      const refund = { id: refundId, status: 'failed' };
      inLedger('ChargeRecorded', { capture: charge });
      inLedger('RefundFailed', { refund });
      inPolicy('RefundReleased', { quoteId, refundId });
      charge.refunds.push(refund);
    }
  }
  return { quotes, log: new Copy(JSON.stringify(rows)) };
}

const holds = (numRuns, ...args) => fc.assert(fc.asyncProperty(...args), { seed: 1, numRuns });

describe("Policy's quotes on random orders", () => {
  it('raise no finding', async () => {
    const seen = new Set();
    await holds(600, shops, async (shop) => {
      const { quotes, log } = play(shop);
      for (const { reason, deducted, refunds } of quotes) {
        seen.add(reason);
        if (deducted) seen.add('a deduction');
        if (refunds.length > 1) seen.add(reason === 'DUPLICATE_CHARGE' ? 'two repeats' : 'a split');
      }
      expect(await log.rechain().codes()).toEqual([]);
    });
    expect(seen).toEqual(new Set([...REASONS, 'a deduction', 'a split', 'two repeats']));
  });

  it('raise one when any one figure is a cent out', () =>
    holds(300, shops, fc.nat(), fc.nat(), fc.constantFrom(-1, 1), async (shop, which, where, cent) => {
      const { quotes, log } = play(shop);
      fc.pre(quotes.length > 0);
      const { quote } = log.all('QuoteIssued')[which % quotes.length].data;
      const figures = [
        ...[quote, ...quote.items, ...quote.refunds].map((part) => [part, 'amount']),
        [quote, 'shipping'],
        [quote, 'deducted'],
      ];
      const [part, field] = figures[where % figures.length];
      part[field] = (part[field] ?? 0) + cent;
      expect(await log.rechain().codes()).toContain('wrong_amount');
    }));
});
