import { isAfter, type Refund } from '@redress/contracts';

/** A refund in the gateway's own books. */
export interface GatewayRefund {
  id: string;
  /** Ours, if Redress made it. */
  refundId?: string;
  /** Each id that the shop may know the payment by. */
  paymentIds: string[];
  /** In ISO 4217 minor units, whatever the gateway counts in. */
  amount: number;
  currency: string;
  createdAt: string;
  status: 'pending' | 'succeeded' | 'failed';
  failure?: string;
}

/** One payment in the gateway's own books. */
export interface Reading {
  /** Oldest first. */
  refunds: GatewayRefund[];
  disputed: boolean;
}

/** From `from` up to, and not including, `to`. */
export interface Period {
  from: string;
  to: string;
}

export const isWithin = ({ from, to }: Period, time: string): boolean =>
  !isAfter(from, time) && isAfter(to, time);

export type Outcome =
  | { kind: 'answered'; refund: GatewayRefund }
  | { kind: 'rejected'; cause: string }
  /** Turned away unprocessed, as by a rate limit. */
  | { kind: 'deferred' }
  /** A timeout or a server error: the money may have moved. */
  | { kind: 'unknown' };

/** What a receipt says about the gateway. */
export interface GatewayTerms {
  settlementTime: string;
  sandbox: boolean;
}

export abstract class Gateway {
  abstract readonly terms: GatewayTerms;

  /** It throws rather than answer with only some of the refunds. */
  abstract read(paymentId: string): Promise<Reading>;

  /** The refunds of every payment that were made in the period. */
  abstract refundsIn(period: Period): AsyncIterable<GatewayRefund>;

  /** Sends the refund once, with its id as the idempotency key. */
  abstract refund(refund: Refund): Promise<Outcome>;
}
