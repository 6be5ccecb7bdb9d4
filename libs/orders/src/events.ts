import {
  Addressed,
  Amount,
  CATALOGS,
  Id,
  Ids,
  Nested,
  OfQuote,
  OrderEdit,
  OrderFacts,
  ProductFacts,
  ShopAction,
  type Catalog,
  type EventOf,
} from '@redress/contracts';
import { IsOptional } from 'class-validator';

export class OrderRecorded {
  /** The facts never hold the shipping address, which is sealed. */
  @Nested(OrderFacts) facts!: OrderFacts;
  @IsOptional() @Nested(Addressed) personal?: Addressed;
}

/** A connector keeps the order up to date, and carries out its actions. */
export class OrderConnected {
  @Id() shopOrderId!: string;
}

export class ProductRecorded {
  @Nested(ProductFacts) facts!: ProductFacts;
}

/** What Policy authorized. The same append asks the shop for it, or refuses it. */
export class ShopActionRecorded extends OfQuote {
  @Id() customerId!: string;
  @Nested(ShopAction) action!: ShopAction;
  @IsOptional() @Nested(OrderEdit) edit?: OrderEdit;
  @Ids(1000) knownQuoteIds!: string[];
  @IsOptional() @Amount() refundedOutside?: number;
}

export class ReturnCancelled extends OfQuote {}

export class RefundApplied {
  /** The quote is absent for a refund that was made outside Redress. */
  @IsOptional() @Id() quoteId?: string;
  @Id() refundId!: string;
  @Amount() amount!: number;
}

export class RefundReversed {
  @Id() refundId!: string;
}

export const ordersEvents = {
  ...CATALOGS.orders,
  privateEvents: {
    OrderRecorded,
    OrderConnected,
    ProductRecorded,
    ShopActionRecorded,
    ReturnCancelled,
    RefundApplied,
    RefundReversed,
  },
} satisfies Catalog;

export type OrdersEvent = EventOf<typeof ordersEvents>;
