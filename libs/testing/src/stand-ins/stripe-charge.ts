import { randomId, totalOf } from '@redress/contracts';

export type StripeRefundStatus = 'pending' | 'requires_action' | 'succeeded' | 'failed' | 'canceled';

export interface StripeRefund {
  id: string;
  object: 'refund';
  amount: number;
  currency: string;
  charge: string;
  payment_intent: string;
  created: number;
  metadata: Record<string, string>;
  reason: string | null;
  status: StripeRefundStatus;
  failure_reason?: string;
  pending_reason?: string;
}

export type StripeFault =
  | 'decline'
  | 'rate_limit'
  | 'error_before_commit'
  | 'error_after_commit'
  | 'hang_after_commit'
  | 'reset_after_commit';

export interface StripeCapture {
  amount: number;
  currency: string;
}

export const unixTime = () => Math.floor(Date.now() / 1000);

/** One charge in the stand-in's books. Faults are set on it, so that tests can share a server. */
export class StripeCharge {
  readonly id = randomId('ch');
  readonly paymentIntent = randomId('pi');
  readonly created = unixTime();
  readonly amount: number;
  readonly currency: string;
  /** The refunds, oldest first. */
  readonly refunds: StripeRefund[] = [];
  /** Every request to create a refund, whatever came of it. */
  createCalls = 0;
  /** Every request to list or retrieve, whatever came of it. */
  lookUps = 0;
  lookUpsFail = false;
  /** So many look-ups are answered with a 429. */
  lookUpsToLimit = 0;
  /** The charge is hidden, as with a key of test mode or of another account. */
  hidden = false;
  /** Writes are refused, as with a restricted key that can only read. */
  readOnly = false;
  /** New refunds wait for the shop's balance. */
  balanceIsLow = false;
  disputed = false;
  newRefundsAre: StripeRefundStatus = 'succeeded';
  private readonly faults: StripeFault[] = [];
  private released = Promise.resolve();
  private answerable = Promise.resolve();

  constructor({ amount, currency }: StripeCapture) {
    this.amount = amount;
    this.currency = currency.toLowerCase();
  }

  get amountRefunded(): number {
    return totalOf(this.refunds.filter(({ status }) => status !== 'failed' && status !== 'canceled'));
  }

  /** Each fault strikes one create call, in order. A replay uses up none. */
  failNext(...faults: StripeFault[]): void {
    this.faults.push(...faults);
  }

  /** Keeps create calls in flight, with nothing booked, until the returned function is called. */
  hold(): () => void {
    let release = () => {};
    this.released = new Promise((resolve) => (release = resolve));
    return release;
  }

  /** The same, but the refund is booked and only the answer waits. */
  holdAnswers(): () => void {
    let release = () => {};
    this.answerable = new Promise((resolve) => (release = resolve));
    return release;
  }

  /** Disputes the charge, as the customer's bank would. Answers the dispute, for a webhook. */
  dispute(): object {
    this.disputed = true;
    const { id: charge, paymentIntent: payment_intent, amount, currency } = this;
    return {
      id: randomId('dp'),
      object: 'dispute',
      status: 'needs_response',
      charge,
      payment_intent,
      amount,
      currency,
    };
  }

  /** Refunds as someone would in the Dashboard: with none of the caller's metadata. */
  refundOutside(amount: number): StripeRefund {
    return this.book(amount);
  }

  changeStatus(refundId: string, status: StripeRefundStatus): StripeRefund {
    const refund = this.refunds.find(({ id }) => id === refundId);
    if (!refund) throw new Error(`${this.id} has no refund ${refundId}`);
    const failure_reason = status === 'failed' ? 'expired_or_canceled_card' : undefined;
    return Object.assign(refund, { status, failure_reason, pending_reason: undefined });
  }

  takeFault(): StripeFault | undefined {
    return this.faults.shift();
  }

  whenReleased(): Promise<void> {
    return this.released;
  }

  whenAnswerable(): Promise<void> {
    return this.answerable;
  }

  book(amount: number, metadata: Record<string, string> = {}, reason: string | null = null): StripeRefund {
    const refund: StripeRefund = {
      id: randomId('re'),
      object: 'refund',
      amount,
      currency: this.currency,
      charge: this.id,
      payment_intent: this.paymentIntent,
      created: unixTime(),
      metadata,
      reason,
      status: this.newRefundsAre,
      ...(this.balanceIsLow && { status: 'pending', pending_reason: 'insufficient_funds' }),
    };
    this.refunds.push(refund);
    return refund;
  }

  toJSON(): object {
    const { id, amount, currency, created, amountRefunded } = this;
    return {
      id,
      object: 'charge',
      amount,
      amount_captured: amount,
      amount_refunded: amountRefunded,
      currency,
      created,
      payment_intent: this.paymentIntent,
      status: 'succeeded',
      disputed: this.disputed,
      refunded: amountRefunded === amount,
    };
  }
}
