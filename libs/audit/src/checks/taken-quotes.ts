import type { Quote, QuotedItem, QuotedRefund } from '@redress/contracts';
import { DAY_MS, worthOf, type Basis } from './basis';

/** All that is kept of a quote once it holds its entitlements. */
export interface Taken extends Pick<
  Quote,
  'id' | 'orderId' | 'shipping' | 'currency' | 'remedy' | 'partOf' | 'alreadyReturned'
> {
  at: number;
  worth: number;
  items: Omit<QuotedItem, 'name'>[];
  parts: QuotedRefund[];
}

interface Holding extends Taken {
  stream: string;
  /** The ids of its refunds that have not failed. */
  refundIds: string[];
  freed: boolean;
  /** The stream's holding before this one, and the latest time of any up to this one: a clock can go back. */
  earlier?: Holding;
  latestAt: number;
  earlierUnproven?: Holding;
  /** The sum of the worths up to this one, freed or not. */
  total: number;
}

const isUnproven = ({ reason, returnRequired, alreadyReturned }: Quote): boolean =>
  reason === 'DEFECTIVE'
    ? !returnRequired && alreadyReturned !== true
    : reason === 'MISSING_ITEM' || reason === 'WRONG_ITEM';

type Subject = Pick<Basis, 'quote' | 'facts'>;

/** What each customer's quotes have taken, indexed so that judging one does not read a whole history. */
export class TakenQuotes {
  /** The holdings by the id of the quote, of its order, and of each charge that it refunds. */
  private readonly byId = new Map<string, Holding[]>();
  private readonly newestByStream = new Map<string, Holding>();
  private readonly newestUnproven = new Map<string, Holding>();

  /** A quote that was taken by an earlier step now counts from this one. */
  take(stream: string, quote: Quote, at: number): void {
    const { id, orderId, shipping, currency, remedy, partOf, alreadyReturned, items, refunds } = quote;
    if (remedy === 'address_change') return;
    const worth = worthOf(quote);
    this.free(stream, id);
    const earlier = this.newestByStream.get(stream);
    const holding: Holding = {
      id,
      orderId,
      shipping,
      currency,
      remedy,
      partOf,
      alreadyReturned,
      worth,
      at,
      items: items.map((item) => ({ sku: item.sku, quantity: item.quantity, amount: item.amount })),
      parts: refunds,
      // Every event brings a copy of the stream's name, and one is enough to keep.
      stream: earlier?.stream ?? stream,
      refundIds: refunds.map(({ refundId }) => refundId),
      freed: false,
      earlier,
      earlierUnproven: this.newestUnproven.get(stream),
      latestAt: Math.max(at, earlier?.latestAt ?? at),
      total: worth + (earlier?.total ?? 0),
    };
    this.newestByStream.set(stream, holding);
    if (isUnproven(quote)) this.newestUnproven.set(stream, holding);
    for (const key of [id, orderId, ...refunds.map(({ paymentId }) => paymentId)])
      if (key !== undefined) this.byId.set(key, (this.byId.get(key) ?? []).concat(holding));
  }

  free(stream: string, quoteId: string): void {
    for (const holding of this.held(stream, quoteId)) if (holding.id === quoteId) holding.freed = true;
  }

  /** A refund holds its entitlements until the last of its parts fails. Goods or credit hold them whatever fails. */
  refundFailed(stream: string, quoteId: string, refundId: string): void {
    for (const holding of this.held(stream, quoteId)) {
      if (!holding.refundIds.includes(refundId)) continue;
      holding.refundIds = holding.refundIds.filter((id) => id !== refundId);
      holding.freed = holding.refundIds.length === 0 && holding.remedy === undefined;
    }
  }

  /** The customer's other quotes on the same order or charges. */
  onSameRecords(stream: string, { quote, facts }: Subject): Taken[] {
    const ids = [
      quote.orderId,
      quote.duplication?.originalPaymentId,
      ...quote.refunds.map(({ paymentId }) => paymentId),
      ...facts.charges.map(({ id }) => id),
    ];
    const found = ids.flatMap((id) => (id === undefined ? [] : this.held(stream, id)));
    return [...new Set(found)].filter(({ id }) => id !== quote.id);
  }

  /** What the customer's other quotes count towards their cap. The count stops once the rest cannot change the verdict. */
  spentTowardsCap(stream: string, { quote, rulebook: { caps }, quotedAt }: Basis): number {
    const cap = caps.perCustomer?.[quote.currency] ?? -1;
    const since = quotedAt - caps.perCustomerDays * DAY_MS;
    let spent = 0;
    for (let each = this.newestByStream.get(stream); each && each.latestAt >= since; each = each.earlier) {
      if (spent > cap || spent + each.total + worthOf(quote) <= cap) break;
      if (!each.freed && each.id !== quote.id && each.currency === quote.currency && each.at >= since)
        spent += each.worth;
    }
    return spent;
  }

  /** How many recent claims no record proves, as far as the limit counts. The count is absent unless this is one too. */
  unprovenBefore(
    stream: string,
    { quote, rulebook: { unprovenClaims }, quotedAt }: Basis,
  ): number | undefined {
    if (!unprovenClaims || !isUnproven(quote)) return undefined;
    const since = quotedAt - unprovenClaims.withinDays * DAY_MS;
    let count = 0;
    for (
      let each = this.newestUnproven.get(stream);
      each && each.latestAt >= since;
      each = each.earlierUnproven
    ) {
      if (count >= unprovenClaims.most) break;
      if (!each.freed && each.id !== quote.id && each.at >= since) count += 1;
    }
    return count;
  }

  holds(stream: string, quoteId: string): boolean {
    return this.held(stream, quoteId).some(({ id }) => id === quoteId);
  }

  private held(stream: string, id: string): Holding[] {
    return (this.byId.get(id) ?? []).filter((holding) => holding.stream === stream && !holding.freed);
  }
}
