import { IsOptional } from 'class-validator';
import { Amount, Count, Flag, Id, ListOf, Nested, OneOf, Text } from '../schema/fields';
import { V2Field, V2Values } from '../schema/type-versions';
import { Address } from './address';

const FIRST_REASONS = [
  'DEFECTIVE',
  'NOT_RECEIVED',
  'REPLACEMENT_LOST',
  'LATE_DELIVERY',
  'DUPLICATE_CHARGE',
  'CANCEL',
  'CHANGED_MIND',
] as const;

/** The reasons that a customer or a planner may give. */
export const CUSTOMER_REASONS = [
  ...FIRST_REASONS,
  'MISSING_ITEM',
  'WRONG_ITEM',
  'CHANGE_ORDER',
  'CHANGE_ADDRESS',
] as const;

export const REASONS = [...CUSTOMER_REASONS, 'GOODWILL'] as const;
export type Reason = (typeof REASONS)[number];

export const OneOfReasons =
  (reasons: readonly Reason[] = REASONS): PropertyDecorator =>
  (prototype, name) => {
    OneOf(reasons)(prototype, name);
    V2Values(REASONS.slice(FIRST_REASONS.length))(prototype, name);
  };

/** What a customer may want done about goods. */
export const WISHES = ['refund', 'exchange', 'reshipment', 'store_credit'] as const;
export type Wish = (typeof WISHES)[number];

export const MAX_LINES = 200;

export class Units {
  @Id() sku!: string;
  @Count(1, 100_000) quantity!: number;
}

/** What a customer states outright when opening a case: any part of a claim. */
export class Complaint {
  @IsOptional() @OneOfReasons(CUSTOMER_REASONS) reason?: Reason;
  @IsOptional() @Id() orderId?: string;
  @IsOptional() @ListOf(Units, { min: 1, max: MAX_LINES }) items?: Units[];
  @IsOptional() @OneOf(WISHES) @V2Values(WISHES.slice(1)) wants?: Wish;
  @IsOptional() @ListOf(Units, { min: 1, max: MAX_LINES }) @V2Field() exchangeFor?: Units[];
}

export class OpeningComplaint extends Complaint {
  /** The text is needed unless a reason is given. */
  @IsOptional() @Text() text?: string;
  /** The new address, for `CHANGE_ADDRESS`. */
  @IsOptional() @Nested(Address) address?: Address;
  /** Nothing proves that the customer wrote the text, as with an email. Staff are shown that. */
  @IsOptional() @Flag() unverified?: boolean;
}

/** What a remedy is asked for. It names no amount: only Policy works that out. */
export class Claim {
  @OneOfReasons() reason!: Reason;
  @IsOptional() @Id() orderId?: string;
  /** An absent list means every item that the reason covers. */
  @IsOptional() @ListOf(Units, { min: 1, max: MAX_LINES }) items?: Units[];
  /** With no wish, the refund is offered, and the quote names the other remedies. */
  @IsOptional() @OneOf(WISHES) @V2Values(WISHES.slice(1)) wants?: Wish;
  /** What an exchange sends, or what `CHANGE_ORDER` puts on the order. */
  @IsOptional() @ListOf(Units, { min: 1, max: MAX_LINES }) @V2Field() exchangeFor?: Units[];
}

/** Staff may ask for two things that no planner can. */
export class StaffClaim extends Claim {
  /** The amount of `GOODWILL`, in the order's currency. */
  @IsOptional() @Amount() @V2Field() amount?: number;
  /** A manager is asked to grant what the rule's window denies. */
  @IsOptional() @Flag() @V2Field() waiveWindow?: boolean;
}

/** The lines without their names, prices and whatever else they carry. */
export const unitsOf = (lines: readonly Units[]): Units[] =>
  lines.map(({ sku, quantity }) => ({ sku, quantity }));

/** Adds up lines that name the same SKU. */
export function countBySku(units: readonly Units[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { sku, quantity } of units) counts.set(sku, (counts.get(sku) ?? 0) + quantity);
  return counts;
}

export function sameUnits(a: readonly Units[], b: readonly Units[]): boolean {
  const [ours, theirs] = [countBySku(a), countBySku(b)];
  return ours.size === theirs.size && [...ours].every(([sku, quantity]) => theirs.get(sku) === quantity);
}
