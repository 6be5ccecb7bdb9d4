import { isAfter, type GatewayName, type Refund, type RefundWait } from '@redress/contracts';

/** A refund in the gateway's own books. */
export interface GatewayRefund {
  id: string;
  /** Ours, if Redress made it. */
  refundId?: string;
  /** Each id that the shop may know the payment by. */
  paymentIds: string[];
  /** The amount in ISO 4217 minor units, whatever the gateway counts in. */
  amount: number;
  currency: string;
  createdAt: string;
  status: 'pending' | 'succeeded' | 'failed';
  waitsFor?: RefundWait;
  failure?: string;
}

/** One payment in the gateway's own books. */
export interface Reading {
  /** The refunds come oldest first. */
  refunds: GatewayRefund[];
  disputed: boolean;
}

/** A period runs from `from` up to, and not including, `to`. */
export interface Period {
  from: string;
  to: string;
}

export const isWithin = ({ from, to }: Period, time: string): boolean =>
  !isAfter(from, time) && isAfter(to, time);

/** A key of another account or mode finds no payment either, so neither of these says what became of a refund. */
export const OBSTACLES = ['key_refused', 'payment_not_found'] as const;
export type Obstacle = (typeof OBSTACLES)[number];

/** The gateway will not show a payment to our key. */
export class Obstructed extends Error {
  constructor(
    readonly obstacle: Obstacle,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export const isPaymentMissing = (error: unknown): boolean =>
  error instanceof Obstructed && error.obstacle === 'payment_not_found';

export type GatewayResult =
  | { kind: 'answered'; refund: GatewayRefund }
  | { kind: 'rejected'; cause: string }
  /** Turned away unprocessed, as by a rate limit. */
  | { kind: 'deferred'; obstacle?: Obstacle }
  /** A timeout or a server error: the money may have moved. */
  | { kind: 'unknown' };

/** What a receipt says about the gateway. */
export interface GatewayTerms {
  settlementTime: string;
  sandbox: boolean;
}

/** What tells which gateway holds a charge. */
export interface Whereabouts {
  id: string;
  /** The name that the shop stated, in lower case. */
  gateway?: string;
}

export abstract class Gateway {
  abstract readonly name: GatewayName;

  abstract readonly terms: GatewayTerms;

  /** How long it is sure to remember an idempotency key. After that, the same key could pay again. */
  abstract readonly resendWithinMs: number;

  /** Whether the charge is this gateway's to refund. Staff pay any other by hand. */
  abstract holds(charge: Whereabouts): boolean;

  /** A reading throws rather than answer with only some of the refunds, or with none for a payment that it cannot see. */
  abstract read(paymentId: string): Promise<Reading>;

  /** The refunds of every payment that were made in the period. */
  abstract refundsIn(period: Period): AsyncIterable<GatewayRefund>;

  /** Sends the refund once, with its id as the idempotency key. */
  abstract refund(refund: Refund): Promise<GatewayResult>;
}
