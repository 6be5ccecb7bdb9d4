// Policy and the audit each have their own arithmetic. Here Policy quotes on random orders, and the audit checks it.
import { audit } from '@redress/audit';
import { REASONS, SHOP_REMEDIES, WISHES, shareOut, unnamedPaymentOf } from '@redress/contracts';
import { anOrder, chargeFor, daysBefore, line, shipment } from '@redress/testing';
import fc from 'fast-check';
import { play } from './policy-alone.suite';

const sku = fc.constantFrom('A', 'B', 'C');
const quantity = fc.integer({ min: 1, max: 4 });
// Small and equal amounts make ties, and large ones make products that no float holds.
const money = fc.oneof(fc.nat(9), fc.constant(100), fc.nat(50_000), fc.nat(9_000_000_000));
const rarely = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, arbitrary);
const promisedBy = daysBefore(5);
const lostAgain = shipment('lost', 1, { kind: 'replacement' });

const percent = fc.nat(100);
const lines = fc.record({
  sku,
  unitPrice: money,
  quantity,
  percentOff: rarely(percent),
  tax: rarely(money),
  kind: rarely(fc.constantFrom('goods', 'gift_card', 'tip', 'fee')),
});
const percentOf = (amount, share) => Math.floor((amount * share) / 100);

const orders = fc
  .record({
    lines: fc.array(lines, { minLength: 1, maxLength: 5 }),
    fee: money,
    feeTax: rarely(money),
    percentOff: fc.oneof(fc.constant(0), percent),
    tax: fc.oneof(fc.constant(0), money),
    taxIncluded: fc.boolean(),
    discountUnallocated: rarely(fc.constant(true)),
    progress: fc.constantFrom(
      { fulfilment: 'PENDING', shipments: [] },
      { fulfilment: 'SHIPPED', shipments: [shipment('delivered', 3, { promisedBy })] },
      { fulfilment: 'SHIPPED', shipments: [shipment('delivered', 3, { promisedBy }), lostAgain] },
      { fulfilment: 'SHIPPED', shipments: [shipment('lost', 3, { promisedBy }), lostAgain] },
    ),
  })
  .map(({ lines, fee, feeTax, percentOff, tax, progress, ...flags }) => {
    const items = lines.map(({ sku, unitPrice, quantity, percentOff, ...stated }) => ({
      ...line(sku, unitPrice, quantity),
      ...stated,
      discount: percentOff && percentOf(unitPrice * quantity, percentOff),
    }));
    const plain = { items, shipping: { method: 'express', fee, tax: feeTax } };
    const stated = (figure) => [...items, plain.shipping].reduce((sum, each) => sum + (each[figure] ?? 0), 0);
    const discount = stated('discount') + percentOf(anOrder(plain).total - stated('discount'), percentOff);
    return anOrder({ ...plain, ...progress, ...flags, discount, tax: tax + stated('tax') });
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
const units = fc.array(fc.record({ sku, quantity: fc.constantFrom(1, 1, 2) }), {
  minLength: 1,
  maxLength: 2,
});
const claims = fc
  .record({
    reason: fc.constantFrom(...REASONS, 'CHANGED_MIND', 'CHANGE_ORDER'),
    items: fc.option(units, { nil: undefined, freq: 2 }),
    wants: fc.option(fc.constantFrom(...WISHES), { nil: undefined, freq: 2 }),
    others: fc.array(fc.constantFrom('X', 'Y', 'A'), { minLength: 2, maxLength: 2 }),
    amount: money,
  })
  .map(({ reason, items, wants, others, amount }) => ({
    reason,
    orderId: 'o1',
    items,
    wants,
    ...(wants === 'exchange' && { exchangeFor: items?.map((each, i) => ({ ...each, sku: others[i] })) }),
    ...(reason === 'GOODWILL' && { amount }),
  }));
const shops = fc
  .record({
    order: orders,
    prices: fc.record({ A: money, B: money, C: money, X: money, Y: money }),
    paid: fc.array(payments, { minLength: 1, maxLength: 3 }),
    hasUnnamed: rarely(fc.constant(true)),
    lateCap: money,
    steps: fc.array(
      fc.record({
        claim: claims,
        firstParcel: fc.option(units, { nil: undefined, freq: 3 }),
        end: fc.constantFrom('paid', 'paid', 'failed', 'partly failed', 'left', 'forgotten'),
      }),
      { minLength: 4, maxLength: 10 },
    ),
  })
  .map((shop) => ({ ...shop, charges: chargesOf(shop) }));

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

const holds = (numRuns, ...args) => fc.assert(fc.asyncProperty(...args), { seed: 1, numRuns });

describe("Policy's quotes on random orders", () => {
  it('raise no finding', async () => {
    const seen = new Set();
    await holds(800, shops, async (shop) => {
      const { quotes, log } = play(shop);
      for (const { reason, remedy, deducted, balanceDue, partOf, refunds } of quotes) {
        seen.add(reason);
        if (remedy) seen.add(remedy);
        if (balanceDue) seen.add('a balance');
        if (partOf) seen.add('a part');
        if (deducted) seen.add('a deduction');
        if (refunds.length > 1) seen.add(reason === 'DUPLICATE_CHARGE' ? 'two repeats' : 'a split');
      }
      expect((await audit(log.rechain().logs)).findings).toEqual([]);
    });
    expect(seen).toEqual(
      new Set([...REASONS, ...SHOP_REMEDIES, 'a balance', 'a part', 'a deduction', 'a split', 'two repeats']),
    );
  });

  it('raise one when any one figure is a cent out', () =>
    holds(300, shops, fc.nat(), fc.nat(), fc.constantFrom(-1, 1), async (shop, which, where, cent) => {
      const { quotes, log } = play(shop);
      fc.pre(quotes.length > 0);
      const issued = log.all('QuoteIssued');
      const { quote } = issued[which % issued.length].data;
      const figures = [
        ...[quote, ...quote.items, ...(quote.sends ?? []), ...quote.refunds].map((part) => [part, 'amount']),
        [quote, 'shipping'],
        [quote, 'deducted'],
        [quote, 'credit'],
        [quote, 'balanceDue'],
      ];
      const [part, field] = figures[where % figures.length];
      part[field] = (part[field] ?? 0) + cent;
      expect(await log.rechain().codes()).toContain('wrong_amount');
    }));
});
