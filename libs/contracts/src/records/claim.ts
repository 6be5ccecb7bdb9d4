import { Count, Id, ListOf, OneOf, Optional, Text } from '../schema/fields';

export const REASONS = [
  'DEFECTIVE',
  'NOT_RECEIVED',
  'REPLACEMENT_LOST',
  'LATE_DELIVERY',
  'DUPLICATE_CHARGE',
  'CANCEL',
  'CHANGED_MIND',
] as const;
export type Reason = (typeof REASONS)[number];

export const MAX_LINES = 200;

export class Units {
  @Id() sku!: string;
  @Count(1, 100_000) quantity!: number;
}

/** What a refund is asked for. It names no amount: only Policy works that out. */
export class Claim {
  @OneOf(REASONS) reason!: Reason;
  @Optional() @Id() orderId?: string;
  /** Absent: every item that the reason covers. */
  @Optional() @ListOf(Units, { min: 1, max: MAX_LINES }) items?: Units[];
}

/** What a customer states outright when opening a case: any part of a claim. */
export class Complaint {
  @Optional() @OneOf(REASONS) reason?: Reason;
  @Optional() @Id() orderId?: string;
  @Optional() @ListOf(Units, { min: 1, max: MAX_LINES }) items?: Units[];
}

export class OpeningComplaint extends Complaint {
  /** Needed unless a reason is given. */
  @Optional() @Text() text?: string;
}

/** Adds up lines that name the same SKU. */
export function countBySku(units: readonly Units[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { sku, quantity } of units) counts.set(sku, (counts.get(sku) ?? 0) + quantity);
  return counts;
}
