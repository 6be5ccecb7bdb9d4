import { IsOptional } from 'class-validator';
import { Amount, Currency, Flag, Id, ListOf, Nested, OneOf, Text, Timestamp } from '../schema/fields';
import { Address } from './address';
import { Units } from './claim';

/** The steps of a plan that only the shop can carry out. */
export const SHOP_STEP_KINDS = ['ship', 'store_credit', 'edit_lines', 'change_address'] as const;
export type ShopStepKind = (typeof SHOP_STEP_KINDS)[number];

/** Orders cancels by itself, unless the order is a connected shop's. */
export const SHOP_ACTION_KINDS = [...SHOP_STEP_KINDS, 'cancel'] as const;
export type ShopActionKind = (typeof SHOP_ACTION_KINDS)[number];

/** An `overdue` action is in doubt: the shop may have carried it out and not said so. */
export const SHOP_ACTION_OUTCOMES = ['done', 'refused', 'overdue'] as const;
export type ShopActionOutcome = (typeof SHOP_ACTION_OUTCOMES)[number];

export class NamedUnits extends Units {
  @Text(300) name!: string;
}

/** What the shop is asked to do. The address, being personal, travels beside it. */
export class ShopAction {
  @Id() id!: string;
  @OneOf(SHOP_ACTION_KINDS) kind!: ShopActionKind;
  /** Only a change of the customer's own address has no order. */
  @IsOptional() @Id() orderId?: string;
  /** What to ship, or what an edit puts on the order. */
  @IsOptional() @ListOf(NamedUnits) items?: NamedUnits[];
  /** What an edit takes off the order. */
  @IsOptional() @ListOf(NamedUnits) removes?: NamedUnits[];
  /** What an exchange takes back for the items that are shipped. */
  @IsOptional() @ListOf(NamedUnits) replaces?: NamedUnits[];
  @IsOptional() @Amount() credit?: number;
  /** The shop collects this from the customer before it answers `done`. */
  @IsOptional() @Amount() balanceDue?: number;
  /** Redress refunds this once the action is done, so the shop must not. */
  @IsOptional() @Amount() refundFollows?: number;
  @Currency() currency!: string;
  @Timestamp() dueBy!: string;
}

/** An action on an order that the shop has not refused. A cancellation shows in the order's status instead. */
export class ShopActionSummary {
  @Id() quoteId!: string;
  @OneOf(SHOP_STEP_KINDS) kind!: ShopStepKind;
  @Flag() done!: boolean;
}

/** An action as the shop is shown it. */
export class AddressedShopAction extends ShopAction {
  @Id() caseId!: string;
  @Id() customerId!: string;
  @Id() offerId!: string;
  /** The new address, or the one to ship to. It is absent once the customer is erased. */
  @IsOptional() @Nested(Address) address?: Address;
}

/** The shop's answer to an action. */
export class ShopActionResult {
  @OneOf(['done', 'refused']) outcome!: Exclude<ShopActionOutcome, 'overdue'>;
  /** Staff see the note, and the customer does not. */
  @IsOptional() @Text(1000, { blank: true }) note?: string;
}
