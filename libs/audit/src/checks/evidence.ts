// The rulebook, read a second time. It asks whether the recorded facts bear a quote out, and never makes one.
import type { Order, Quote, Shipment } from '@redress/contracts';
import { DAY_MS, HOUR_MS, sum, unitsOf, type Basis } from './basis';

const held = (sku: string, order: Order, parcels: Shipment[]): number =>
  unitsOf(
    sku,
    parcels.flatMap(({ items }) => items ?? order.items),
  );

/** Infinity for a parcel that has not arrived. */
const arrival = ({ events }: Shipment): number =>
  Math.min(...events.filter(({ status }) => status === 'delivered').map(({ at }) => Date.parse(at)));

function isLost({ events }: Shipment): boolean {
  const latest = Math.max(...events.map(({ at }) => Date.parse(at)));
  return events.findLast(({ at }) => Date.parse(at) === latest)?.status === 'lost';
}

const parcelsOf = (order: Order, kind: Shipment['kind'], sku: string): Shipment[] =>
  order.shipments.filter((parcel) => parcel.kind === kind && held(sku, order, [parcel]) > 0);

/** A replacement starts no window, unless the original never came. */
function firstArrivals(order: Order, sku: string): Shipment[] {
  const originals = parcelsOf(order, 'original', sku);
  const replacements = originals.some(isLost) ? parcelsOf(order, 'replacement', sku) : [];
  return [...originals, ...replacements].filter((parcel) => arrival(parcel) < Infinity);
}

function cameWithin(days: number, order: Order, { quote, quotedAt }: Basis): boolean {
  return quote.items.every(({ sku, quantity }) => {
    const recent = firstArrivals(order, sku).filter((parcel) => quotedAt - arrival(parcel) <= days * DAY_MS);
    return held(sku, order, recent) >= quantity;
  });
}

function wereLost(kind: Shipment['kind'], order: Order, { items }: Quote): boolean {
  return items.every(({ sku, quantity }) => {
    const resent = parcelsOf(order, 'replacement', sku).filter((parcel) => !isLost(parcel));
    return (
      held(sku, order, parcelsOf(order, kind, sku).filter(isLost)) - held(sku, order, resent) >= quantity
    );
  });
}

const WINDOWED = ['DEFECTIVE', 'CHANGED_MIND', 'MISSING_ITEM', 'WRONG_ITEM'] as const;

export function isOutsideWindow(basis: Basis): boolean {
  const reason = WINDOWED.find((each) => each === basis.quote.reason);
  const rule = reason && basis.rulebook.rules[reason];
  const { order } = basis.facts;
  return rule !== undefined && order !== undefined && !cameWithin(rule.windowDays, order, basis);
}

const hasNotLeft = ({ fulfilment, shippedBefore, shipments }: Order): boolean =>
  fulfilment === 'PENDING' && !(shippedBefore ?? shipments.some(({ events }) => events.length > 0));

export function isLostOutsideWindow({ quote, facts: { order }, rulebook, quotedAt }: Basis): boolean {
  const rule = rulebook.rules.REPLACEMENT_LOST;
  if (quote.reason !== 'REPLACEMENT_LOST' || !order || !rule) return false;
  return quote.items.some(({ sku }) =>
    firstArrivals(order, sku).some((parcel) => quotedAt - arrival(parcel) > rule.windowDays * DAY_MS),
  );
}

function areRepeats(withinHours: number, { quote, facts: { charges } }: Basis): boolean {
  const kept = charges.find(({ id }) => id === quote.duplication?.originalPaymentId);
  if (!kept || kept.disputed === true || sum(kept.outsideRefunds) > 0) return false;
  return quote.refunds.every(({ paymentId, amount }) => {
    const repeat = charges.find(({ id }) => id === paymentId);
    if (!repeat || repeat === kept || amount !== repeat.amount) return false;
    const apart = Date.parse(repeat.capturedAt) - Date.parse(kept.capturedAt);
    const isAlike = (['amount', 'currency', 'descriptionDigest'] as const).every(
      (term) => repeat[term] === kept[term],
    );
    return isAlike && apart >= 0 && apart <= withinHours * HOUR_MS;
  });
}

function leavesOrdersPaid({ quote, facts: { charges, orderTotals = [] } }: Basis): boolean {
  const goesBack = (id: string): boolean => quote.refunds.some(({ paymentId }) => paymentId === id);
  return charges.every(({ id, orderId }) => {
    if (!goesBack(id) || orderId === undefined) return true;
    const kept = charges.filter((charge) => charge.orderId === orderId && !goesBack(charge.id));
    return sum(kept) >= (orderTotals.find((order) => order.orderId === orderId)?.total ?? Infinity);
  });
}

const unless = (holds: boolean, lack: string): string | undefined => (holds ? undefined : lack);

/** What the facts fail to show, if anything. */
export function missingEvidence(basis: Basis): string | undefined {
  const { quote, facts, rulebook, quotedAt } = basis;
  const { rules } = rulebook;
  if (!rules[quote.reason]) return `a rule for ${quote.reason}`;
  if (quote.reason === 'DUPLICATE_CHARGE') {
    return (
      unless(areRepeats(rules.DUPLICATE_CHARGE?.withinHours ?? 0, basis), 'an earlier, matching charge') ??
      unless(leavesOrdersPaid(basis), 'that the order stays paid')
    );
  }
  if (quote.reason === 'CHANGE_ADDRESS' && quote.orderId === undefined) return undefined;
  const { order } = facts;
  if (!order || order.id !== quote.orderId) return 'the order';
  switch (quote.reason) {
    case 'DEFECTIVE':
    case 'CHANGED_MIND':
    case 'MISSING_ITEM':
    case 'WRONG_ITEM': {
      const days = basis.staffClaim?.waiveWindow === true ? Infinity : (rules[quote.reason]?.windowDays ?? 0);
      const isFinalSale = order.items.some(
        ({ sku, finalSale }) => finalSale === true && unitsOf(sku, quote.items) > 0,
      );
      return (
        unless(quote.items.length > 0 && cameWithin(days, order, basis), 'a delivery within the window') ??
        unless(quote.reason !== 'CHANGED_MIND' || !isFinalSale, 'that the items may be sent back')
      );
    }
    case 'NOT_RECEIVED':
      return unless(
        quote.items.length > 0 && wereLost('original', order, quote),
        "the carrier's word of a loss",
      );
    case 'REPLACEMENT_LOST':
      return (
        unless(
          quote.items.length > 0 && wereLost('replacement', order, quote),
          "the carrier's word of a lost replacement",
        ) ??
        unless(
          rules.REPLACEMENT_LOST?.exceptionOutsideWindow === true || !isLostOutsideWindow(basis),
          'a delivery within the window',
        )
      );
    case 'LATE_DELIVERY': {
      const isOver = order.fulfilment === 'DELIVERED' || order.fulfilment === 'CANCELLED';
      const wasLate = (parcel: Shipment): boolean => {
        const came = arrival(parcel) < Infinity ? arrival(parcel) : isOver ? -Infinity : quotedAt;
        return (
          parcel.kind === 'original' &&
          parcel.promisedBy !== undefined &&
          came > Date.parse(parcel.promisedBy)
        );
      };
      return unless(order.shipments.some(wasLate), 'a missed delivery promise');
    }
    case 'CANCEL':
      return unless(order.fulfilment === 'PENDING' || order.fulfilment === 'CANCELLED', 'a pending order');
    case 'CHANGE_ORDER':
    case 'CHANGE_ADDRESS':
      return unless(hasNotLeft(order), 'an order that has not left');
    // Goodwill rests on authority alone.
    case 'GOODWILL':
      return undefined;
  }
}

export function needsReturn({ quote, rulebook }: Basis): boolean {
  const { reason, remedy, currency, items } = quote;
  const keepUnder = rulebook.rules.DEFECTIVE?.keepItemsUnder[currency] ?? 0;
  return (
    reason === 'CHANGED_MIND' ||
    (reason === 'DEFECTIVE' && (remedy === 'exchange' || sum(items) >= keepUnder))
  );
}
