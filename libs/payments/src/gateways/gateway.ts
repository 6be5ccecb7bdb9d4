import type { Refund } from '@redress/contracts';

/** A refund in the gateway's own books. */
export interface GatewayRefund {
  id: string;
  /** Ours, if Redress made it. */
  refundId?: string;
  /** In ISO 4217 minor units, whatever the gateway counts in. */
  amount: number;
  status: 'pending' | 'succeeded' | 'failed';
  failure?: string;
}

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

  /** Every refund of the payment. It throws rather than answer with only some. */
  abstract refundsOf(paymentId: string): Promise<GatewayRefund[]>;

  /** Sends the refund once, with its id as the idempotency key. */
  abstract refund(refund: Refund): Promise<Outcome>;
}
