import type { Catalog, EventOf } from '../catalog';
import { OrderFacts } from '../records/order';
import { Amount, Id, Nested, Optional } from '../schema/fields';
import { OfQuote } from './of-case';
import { LogWentBack } from './rollback';

export class OrderRecorded {
  @Nested(OrderFacts) facts!: OrderFacts;
}

export class ReturnRequested extends OfQuote {
  @Id() orderId!: string;
}

export class ReturnReceived extends ReturnRequested {}

export class ReturnCancelled extends OfQuote {}

export class OrderCancelled extends OfQuote {
  @Id() orderId!: string;
}

/** The order had moved on, or changed, since the quote. */
export class CancellationRefused extends OfQuote {}

export class RefundApplied {
  /** Absent for a refund that was made outside Redress. */
  @Optional() @Id() quoteId?: string;
  @Id() refundId!: string;
  @Amount() amount!: number;
}

export class RefundReversed {
  @Id() refundId!: string;
}

export const ordersEvents = {
  service: 'orders',
  published: { ReturnRequested, ReturnReceived, OrderCancelled, CancellationRefused, LogWentBack },
  kept: { OrderRecorded, ReturnCancelled, RefundApplied, RefundReversed },
} satisfies Catalog;

export type OrdersEvent = EventOf<typeof ordersEvents>;
