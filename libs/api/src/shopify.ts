import { Flag, Id, ListOf, Nested, OneOf, Text, Timestamp } from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

export const SHOP_NOTICE_KINDS = [
  'not_loaded',
  'data_request',
  'erase_customer',
  'erase_shop',
  'unknown_credit',
] as const;
export type ShopNoticeKind = (typeof SHOP_NOTICE_KINDS)[number];

/** Something from the shop that a person must see to. */
export class ShopNotice {
  @Id() id!: string;
  @OneOf(SHOP_NOTICE_KINDS) kind!: ShopNoticeKind;
  @Text() text!: string;
  @IsOptional() @Id() customerId?: string;
  @Timestamp() at!: string;
}

export class FeedProgress {
  /** Everything that changed before this time has been read. */
  @IsOptional() @Timestamp() readUpTo?: string;
  /** When nothing was last left to read. It is absent during the first load. */
  @IsOptional() @Timestamp() caughtUpAt?: string;
  /** Why the last reading failed, until one succeeds. */
  @IsOptional() @Text() failure?: string;
}

/** An open shop action that the connector has begun, or given up. */
export class WriteBack {
  @Id() actionId!: string;
  /** The connector will not touch it again. */
  @Flag() isLeftToStaff!: boolean;
  /** The edit, or the exchange's return, is in Shopify already. */
  @IsOptional() @Flag() isChanged?: boolean;
  @IsOptional() @Text() note?: string;
}

export class ShopifySync {
  /** All else is absent or empty where no shop is connected. */
  @IsOptional() @Id() shop?: string;
  @Nested(FeedProgress) orders!: FeedProgress;
  @Nested(FeedProgress) products!: FeedProgress;
  /** At most 100, with privacy requests first. */
  @ListOf(ShopNotice) notices!: ShopNotice[];
  @ListOf(WriteBack) writeBacks!: WriteBack[];
}
