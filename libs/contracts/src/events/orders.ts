import type { Catalog, EventOf } from '../catalog';
import { OrderFacts } from '../records/order';
import { Amount, Id, Nested } from '../schema/fields';
import { OfQuote } from './of-case';

export class OrderRecorded {
  @Nested(OrderFacts) facts!: OrderFacts;
}

export class ReturnRequested extends OfQuote {
  @Id() orderId!: string;
}

export class ReturnReceived extends ReturnRequested {}

export class ReturnCancelled extends OfQuote {}

export class RefundApplied extends OfQuote {
  @Id() refundId!: string;
  @Amount() amount!: number;
}

export class RefundReversed extends OfQuote {
  @Id() refundId!: string;
}

export const ordersEvents = {
  service: 'orders',
  published: { ReturnRequested, ReturnReceived },
  kept: { OrderRecorded, ReturnCancelled, RefundApplied, RefundReversed },
} satisfies Catalog;

export type OrdersEvent = EventOf<typeof ordersEvents>;
