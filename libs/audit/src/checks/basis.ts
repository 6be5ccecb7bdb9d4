// What a quote is judged on, and the measures that the checks share.
import type { Facts, Order, Quote, Rulebook, Units } from '@redress/contracts';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** What Policy received of a claim that names an amount or asks to waive a window. */
export interface StaffClaim {
  /** The id of the event in Customer's log. */
  causationId?: string;
  actor: string;
  amount?: number;
  waiveWindow?: boolean;
}

export interface Basis {
  quote: Quote;
  facts: Facts;
  rulebook: Rulebook;
  quotedAt: number;
  staffClaim?: StaffClaim;
}

export const sum = (parts: readonly { amount: number }[]): number =>
  parts.reduce((total, { amount }) => total + amount, 0);

export const unitsOf = (sku: string, lines: readonly Units[]): number =>
  lines.reduce((total, line) => (line.sku === sku ? total + line.quantity : total), 0);

/** A remedy counts for its money or credit, or else for what was paid for the units that it takes. */
export function worthOf({ remedy, amount, credit = 0, items }: Quote): number {
  if (remedy === undefined) return amount;
  return remedy === 'store_credit' ? credit : sum(items);
}

/** Tips and fees go back only with a cancellation. */
export const isForGoods = (sku: string, { items }: Order): boolean =>
  items.some((line) => line.sku === sku && line.kind !== 'tip' && line.kind !== 'fee');
