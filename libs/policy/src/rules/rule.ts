import type {
  Denial,
  ExceptionGround,
  Facts,
  LateDelivery,
  Order,
  Quote,
  QuotedItem,
  Rulebook,
  StaffClaim,
  Variant,
} from '@redress/contracts';
import type { TimedTotal } from './timed-total';

/** A claim with what Policy itself knows of it. */
export interface ReceivedClaim extends StaffClaim {
  addressDigest?: string;
  /** The `sub` of the operator or manager who made it. */
  staff?: string;
}

/** A quote whose plan has begun. */
export interface Taken extends Quote {
  takenAt: string;
  /** Money is still owed on it: a part failed, or all of it after the goods came back. */
  unpaid?: boolean;
  /** It is a cancellation that Orders or the shop has yet to confirm. */
  unconfirmed?: true;
}

/** What all of a customer's taken quotes count for towards their limits. */
export interface Tally {
  worthByCurrency: Readonly<Record<string, TimedTotal>>;
  unprovenClaims: TimedTotal;
}

export interface Assessment {
  claim: ReceivedClaim;
  facts: Facts;
  rulebook: Rulebook;
  /** The customer's taken quotes on this order or these charges. */
  taken: readonly Taken[];
  tally: Tally;
  now: string;
}

/** A claim on an order, with all that a rule may look at. */
export interface Situation {
  claim: ReceivedClaim;
  order: Order;
  variants: readonly Variant[];
  rulebook: Rulebook;
  /** The quotes that have taken some of this order. */
  taken: readonly Quote[];
  now: string;
}

/** What a rule grants. */
export interface Grant {
  items: QuotedItem[];
  shipping: number;
  /** An amount that is for no goods. */
  goodwill?: number;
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
  | 'remedy'
  | 'credit'
  | 'balanceDue'
  | 'sends'
  | 'addressDigest'
  | 'alreadyReturned'
  | 'alternatives'
> {
  exceptionFor: ExceptionGround[];
  /** How much goes back to which charge. */
  parts: { paymentId: string; amount: number }[];
}

export type Objection = Pick<Denial, 'code' | 'windowDays'>;

export const isObjection = (outcome: object): outcome is Objection => 'code' in outcome;
