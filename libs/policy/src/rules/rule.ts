import type {
  Claim,
  Denial,
  ExceptionGround,
  LateDelivery,
  Order,
  Quote,
  QuotedItem,
} from '@redress/contracts';

/** A quote that is paid, being paid, or frozen for a return or a cancellation. */
export interface Taken extends Quote {
  takenAt: string;
  /** Money is still owed on it: a part failed, or all of it after the goods came back. */
  unpaid?: boolean;
}

/** A claim on an order, with all that a rule may look at. */
export interface Situation {
  claim: Claim;
  order: Order;
  /** Those on this order. */
  taken: readonly Quote[];
  now: string;
}

/** What a rule grants. */
export interface Grant {
  items: QuotedItem[];
  shipping: number;
  returnRequired: boolean;
  late?: LateDelivery;
  exceptionFor?: ExceptionGround[];
}

/** What a quote will say. */
export interface Terms extends Pick<
  Quote,
  | 'orderId'
  | 'items'
  | 'shipping'
  | 'deducted'
  | 'amount'
  | 'currency'
  | 'returnRequired'
  | 'late'
  | 'duplication'
  | 'needsConsent'
> {
  exceptionFor: ExceptionGround[];
  /** How much goes back to which charge. */
  parts: { paymentId: string; amount: number }[];
}

export type Objection = Pick<Denial, 'code' | 'windowDays'>;

export const isObjection = (outcome: object): outcome is Objection => 'code' in outcome;
