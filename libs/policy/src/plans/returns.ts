import {
  countBySku,
  derivedId,
  digest,
  shareOut,
  totalOf,
  worthOf,
  type Decision,
  type Quote,
  type QuotedItem,
  type QuotedRefund,
  type ReturnPartReceived,
  type ReturnReceived,
  type Units,
} from '@redress/contracts';
import type { PolicyEvent } from '../events';
import type { RemediesState } from '../remedies/remedies';
import { firstPartOf } from '../rules/charges-to-refund';
import { priceUnits } from '../rules/paid-shares';
import { endStep } from './steps';

/** Goods that come for a quote that is void release nothing, and are not asked for again. */
const held = ({ caseId, quoteId, orderId, items }: ReturnReceived): PolicyEvent[] =>
  items ? [{ type: 'GoodsHeld', data: { caseId, quoteId, orderId, items } }] : [];

export const receiveReturn = (remedies: RemediesState, received: ReturnReceived): Decision<PolicyEvent> =>
  remedies.live.has(received.quoteId) ? endStep(remedies, received, 'ReturnReceived') : held(received);

/** A part that arrives gets its share, and the rest stays owed. An exchange waits until all of its goods are back. */
export function receivePart(remedies: RemediesState, received: ReturnPartReceived): Decision<PolicyEvent> {
  const { caseId, quoteId } = received;
  const remedy = remedies.live.get(quoteId);
  if (!remedy) return held(received);
  if (remedy.stage !== 'awaiting_return') return [];
  const { quote } = remedy;
  const [arrived, awaited] = divide(quote.items, received.items);
  if (awaited.length === 0) return endStep(remedies, received, 'ReturnReceived');
  if (quote.remedy === 'exchange' || totalOf(arrived) === 0) return held(received);
  // Nobody waits for a free gift.
  if (totalOf(awaited) === 0) return endStep(remedies, received, 'ReturnReceived');
  const { part, rest } = split(quote, arrived, awaited);
  if (worthOf(part).amount === 0 || worthOf(rest).amount === 0) return held(received);
  return [{ type: 'QuoteSplit', data: { caseId, quoteId, part, rest } }];
}

function divide(
  items: QuotedItem[],
  units: readonly Units[],
): [arrived: QuotedItem[], awaited: QuotedItem[]] {
  const counts = countBySku(units);
  const asQuoted = items.map(({ sku, quantity }) => ({
    sku,
    quantity: Math.min(quantity, counts.get(sku) ?? 0),
  }));
  const arrived = priceUnits({ items, shipping: 0 }, asQuoted);
  const awaited = items.map((item, i) => ({
    ...item,
    quantity: item.quantity - (arrived[i]?.quantity ?? 0),
    amount: item.amount - (arrived[i]?.amount ?? 0),
  }));
  const hasUnits = ({ quantity }: Units): boolean => quantity > 0;
  return [arrived.filter(hasUnits), awaited.filter(hasUnits)];
}

/** Shipping goes with the last part. Each side has refunds of its own, so no key is ever used for two amounts. */
function split(quote: Quote, arrived: QuotedItem[], awaited: QuotedItem[]): Record<'part' | 'rest', Quote> {
  const worths = [totalOf(arrived), totalOf(awaited) + quote.shipping];
  const deductions = shareOut(quote.deducted ?? 0, worths);
  const stillAwaited = digest(awaited);
  function side(id: string, items: QuotedItem[], at: number, refunds: readonly QuotedRefund[]): Quote {
    const deducted = deductions[at] ?? 0;
    const worth = (worths[at] ?? 0) - deducted;
    const amount = quote.remedy ? 0 : worth;
    return {
      ...quote,
      id,
      items,
      amount,
      deducted: deducted > 0 ? deducted : undefined,
      credit: quote.credit === undefined ? undefined : worth,
      sends: quote.sends && items,
      refunds: firstPartOf(amount, refunds).map((refund) => ({
        refundId: derivedId('ref', id, refund.paymentId, refund.amount, stillAwaited),
        ...refund,
      })),
    };
  }
  const part = side(derivedId('quo', quote.id, stillAwaited), arrived, 0, quote.refunds);
  const unspent = quote.refunds.map((refund) => ({
    ...refund,
    amount: refund.amount - totalOf(part.refunds.filter(({ paymentId }) => paymentId === refund.paymentId)),
  }));
  return { part: { ...part, shipping: 0, partOf: quote.id }, rest: side(quote.id, awaited, 1, unspent) };
}
