import {
  AddressedShopAction,
  Amount,
  Id,
  ListOf,
  OneOf,
  Text,
  Timestamp,
  Units,
} from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';
import { PageQuery } from './pages';
import { SHOP_ACTION_STATUSES, type ShopActionStatus } from './statuses';

export class ShopActionsQuery extends PageQuery {
  @IsOptional() @OneOf(SHOP_ACTION_STATUSES) status?: ShopActionStatus;
}

export class ShopActionView extends AddressedShopAction {
  /** An `overdue` action can still be answered. */
  @OneOf(SHOP_ACTION_STATUSES) status!: ShopActionStatus;
  @Timestamp() requestedAt!: string;
  /** The note that came with the answer, or why Redress refused the action itself. */
  @IsOptional() @Text() note?: string;
  /** The connected shop's own id for the order. */
  @IsOptional() @Id() shopOrderId?: string;
  /** The outside refunds that the offer allowed for. After a further one, the goods may be made good twice. */
  @IsOptional() @Amount() refundedOutside?: number;
  /** The order's lines before an edit, which tell whether it has been made. */
  @IsOptional() @ListOf(Units) linesBefore?: Units[];
}
