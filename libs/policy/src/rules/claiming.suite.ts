import { NOW, aQuote, anOrder, chargeFor, line, shipment } from '@redress/testing';
import { DEFAULT_RULEBOOK } from '../rulebooks/default-rulebook';
import { assess } from './assess';
import { EMPTY_TALLY, recounted } from './tally';

export const mugAndPlate = { items: [line('Mug', 600), line('Plate', 400)] };
export const units = (sku, quantity = 1) => ({ items: [{ sku, quantity }] });
export const replacement = (status, daysAgo, rest = {}) =>
  shipment(status, daysAgo, { kind: 'replacement', ...rest });
export const outside = (amount) => ({ outsideRefunds: [{ gatewayId: 're_outside', amount }] });
export const withRules = (rules) => ({ ...DEFAULT_RULEBOOK, rules: { ...DEFAULT_RULEBOOK.rules, ...rules } });

const tallyOf = (taken) => taken.reduce((tally, each) => recounted(tally, undefined, each), EMPTY_TALLY);

/** Assesses a claim on `anOrder(change)`, paid by one charge unless `charges` says otherwise. */
export const claiming =
  (reason) =>
  (
    change = {},
    { items, taken = [], charges, committedToday, rulebook = DEFAULT_RULEBOOK, claim, facts: more } = {},
  ) => {
    const order = anOrder(change);
    const facts = { order, charges: charges?.(order) ?? [chargeFor(order)], committedToday, ...more };
    return assess({
      claim: { reason, orderId: order.id, items, ...claim },
      facts,
      rulebook,
      taken,
      tally: tallyOf(taken),
      now: NOW,
    });
  };

/** Terms, once they are authorized. */
export const takenAs = (reason, { parts, ...terms }) => ({
  ...aQuote({
    orderId: undefined,
    ...terms,
    reason,
    refunds: parts.map((part) => ({ refundId: 'r', ...part })),
  }),
  takenAt: NOW,
});

export const variant = (sku, price, rest = {}) => ({
  sku,
  name: sku,
  productId: 'hoodie',
  price,
  currency: 'USD',
  available: true,
  ...rest,
});
