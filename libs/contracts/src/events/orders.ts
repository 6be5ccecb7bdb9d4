import { IsOptional } from 'class-validator';
import type { PublishedCatalog } from '../catalog';
import { Addressed } from '../records/address';
import { Units } from '../records/claim';
import { Words } from '../records/customer';
import {
  SHOP_ACTION_KINDS,
  SHOP_ACTION_OUTCOMES,
  ShopAction,
  type ShopActionKind,
  type ShopActionOutcome,
} from '../records/shop-action';
import { Flag, Id, ListOf, Nested, OneOf, Text, Timestamp } from '../schema/fields';
import { OfQuote } from './of-case';
import { LogWentBack } from './rollback';

export class OfReturn extends OfQuote {
  @Id() orderId!: string;
}

export class ReturnRequested extends OfReturn {
  @IsOptional() @Timestamp() dueBy?: string;
  @IsOptional() @Text(500) returnAddress?: string;
  /** The goods that are awaited. A return from an earlier release does not name them. */
  @IsOptional() @ListOf(Units) items?: Units[];
}

/** All of the return, or all that was still awaited, has arrived. */
export class ReturnReceived extends OfReturn {
  /** What came in this last parcel. A return from an earlier release may not say. */
  @IsOptional() @ListOf(Units) items?: Units[];
}

/** Some of the awaited goods have arrived, and the return stays open for the others. */
export class ReturnPartReceived extends OfReturn {
  @ListOf(Units, { min: 1 }) items!: Units[];
}

/** Goods have arrived in poor condition. They release nothing, and a person decides. */
export class ReturnQueried extends OfReturn {
  @IsOptional() @ListOf(Units) items?: Units[];
  /** The warehouse's note. */
  @IsOptional() @Nested(Words) personal?: Words;
}

/** The action now waits for the shop. */
export class ShopActionRequested extends OfQuote {
  @Nested(ShopAction) action!: ShopAction;
  /** The new address, or the one to ship to. */
  @IsOptional() @Nested(Addressed) personal?: Addressed;
}

/** An action that was overdue ends a second time, `late`, if the shop answers after all. */
export class ShopActionEnded extends OfQuote {
  @Id() actionId!: string;
  @OneOf(SHOP_ACTION_KINDS) kind!: ShopActionKind;
  @OneOf(SHOP_ACTION_OUTCOMES) outcome!: ShopActionOutcome;
  @IsOptional() @Flag() late?: boolean;
  /** The shop's note, for staff. */
  @IsOptional() @Nested(Words) personal?: Words;
}

/** The shop reports an order as sent that was cancelled, or with the lines or the address from before a change. */
export class OrderSentAnyway extends OfQuote {
  @Id() orderId!: string;
  @OneOf(['cancellation', 'order_edit', 'address_change']) after!:
    'cancellation' | 'order_edit' | 'address_change';
}

export class OrderCancelled extends OfQuote {
  @Id() orderId!: string;
}

/** The order had moved on, or changed, since the quote. */
export class CancellationRefused extends OfQuote {}

export const publishedByOrders = {
  service: 'orders',
  published: {
    ReturnRequested,
    ReturnReceived,
    ReturnPartReceived,
    ReturnQueried,
    OrderCancelled,
    CancellationRefused,
    ShopActionRequested,
    ShopActionEnded,
    OrderSentAnyway,
    LogWentBack,
  },
  upcasters: {},
} satisfies PublishedCatalog;
