import type { Claim, Denial, Order, Quote, QuotedItem } from '@redress/contracts';

/** A claim on an order, with all that a rule may look at. */
export interface Situation {
  claim: Claim;
  order: Order;
  /** Quotes on this order that are paid, being paid, or frozen for a return. */
  taken: readonly Quote[];
  now: string;
}

/** What a rule grants. */
export interface Grant {
  items: QuotedItem[];
  shipping: number;
  returnRequired: boolean;
}

export type Objection = Pick<Denial, 'code' | 'windowDays'>;

export const isObjection = (outcome: object): outcome is Objection => 'code' in outcome;
