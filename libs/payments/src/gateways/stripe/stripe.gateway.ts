import { HOUR, isId, SECOND, type Refund, type RefundWait } from '@redress/contracts';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import Stripe from 'stripe';
import {
  Obstructed,
  isWithin,
  type Gateway,
  type GatewayRefund,
  type GatewayTerms,
  type GatewayResult,
  type Period,
  type Reading,
  type Whereabouts,
} from '../gateway';
import { explained, obstructedBy, outcomeOf } from './stripe-errors.mapper';
import { postingOnce } from './stripe-http.client';
import { fromStripeUnits, toStripeUnits } from './stripe-units';
import { Throttle } from './throttle';

const TIMEOUT_MS = 15 * SECOND;
const PAGE_SIZE = 100;
const REMEMBERED_PAYMENTS = 10_000;
export const OUR_ID = 'redress_refund_id';

type Payment = { charge: string } | { payment_intent: string };

export interface StripeConfig {
  apiKey: string;
  /** The default is Stripe itself. */
  origin?: URL;
  settlementTime: string;
}

export class StripeGateway implements Gateway {
  readonly name = 'stripe';
  readonly terms: GatewayTerms;
  /** Stripe may forget a key after 24 hours. */
  readonly resendWithinMs = 23 * HOUR;
  private readonly stripe: Stripe;
  private readonly throttle = new Throttle((error) => error instanceof Stripe.errors.StripeRateLimitError);
  /** Currencies are kept from the look-up before each refund, which spares the refund a second one. A payment's currency never changes. */
  private readonly currencies = new LRUCache<string, string>({ max: REMEMBERED_PAYMENTS });

  constructor(
    { apiKey, origin, settlementTime }: StripeConfig,
    private readonly logger: Logger,
  ) {
    this.terms = { settlementTime, sandbox: false };
    this.stripe = new Stripe(apiKey, {
      // The ledger decides when to try again, and looks the refund up first.
      maxNetworkRetries: 0,
      httpClient: postingOnce(),
      timeout: TIMEOUT_MS,
      telemetry: false,
      ...(origin && addressOf(origin)),
    });
  }

  holds({ id, gateway }: Whereabouts): boolean {
    return gateway === undefined ? parameterFor(id) !== undefined : gateway === 'stripe';
  }

  async read(paymentId: string): Promise<Reading> {
    const payment = parameterFor(paymentId);
    if (!payment) throw obstructedBy('payment_not_found');
    const [refunds, charges] = await Promise.all([this.refundsOf(payment), this.chargesOf(payment)]).catch(
      (error: unknown) => {
        throw explained(error);
      },
    );
    if (!charges[0]) throw obstructedBy('payment_not_found');
    this.currencies.set(paymentId, charges[0].currency.toUpperCase());
    return { refunds, disputed: charges.some(({ disputed }) => disputed) };
  }

  async *refundsIn(period: Period): AsyncIterable<GatewayRefund> {
    const gte = Math.floor(Date.parse(period.from) / SECOND);
    const lte = Math.floor(Date.parse(period.to) / SECOND);
    for await (const refund of this.list({ created: { gte, lte } }))
      if (isWithin(period, refund.createdAt)) yield refund;
  }

  async refund({ id, paymentId, amount, currency }: Refund): Promise<GatewayResult> {
    const payment = parameterFor(paymentId);
    if (!payment) return { kind: 'rejected', cause: 'not_a_stripe_payment' };
    // With no amount, Stripe would refund all that is left.
    const units = toStripeUnits(amount, currency);
    if (units === undefined) return { kind: 'rejected', cause: 'amount_not_supported' };
    try {
      if (!this.currencies.has(paymentId)) await this.read(paymentId);
    } catch (error) {
      this.logger.warn({ err: error, refundId: id }, 'Stripe did not show the payment of a refund');
      return { kind: 'deferred' };
    }
    // Stripe takes a bare number, in the payment's own currency.
    if ((this.currencies.get(paymentId) ?? currency) !== currency)
      return { kind: 'rejected', cause: 'currency_differs' };
    try {
      // The request has no `instructions_email`, because Payments knows no customer's address.
      // Nothing here may differ between attempts, or Stripe refuses the key.
      const request = { ...payment, amount: units, metadata: { [OUR_ID]: id } };
      return {
        kind: 'answered',
        refund: fromStripe(await this.stripe.refunds.create(request, { idempotencyKey: id })),
      };
    } catch (thrown) {
      const error = explained(thrown);
      this.logger.warn({ err: error, refundId: id }, 'Stripe did not accept a refund');
      this.throttle.heed(error);
      return outcomeOf(error);
    }
  }

  /** Throws unless the key has each right that refunds need. No request names a real payment, so none can move money. */
  async checkKey(): Promise<void> {
    const requests = {
      'read refunds': () => this.stripe.refunds.list({ limit: 1 }),
      'read charges': () => this.stripe.charges.retrieve('ch_none'),
      'write refunds': () => this.stripe.refunds.create({}),
    };
    for (const [right, request] of Object.entries(requests)) {
      await request().catch((error: unknown) => {
        // Stripe judges a request's parameters only once it has accepted the key for it.
        if (error instanceof Stripe.errors.StripeInvalidRequestError && right !== 'read refunds') return;
        if (explained(error) instanceof Obstructed) throw new Error(`Stripe does not let this key ${right}.`);
        throw error;
      });
    }
  }

  private async refundsOf(payment: Payment): Promise<GatewayRefund[]> {
    const refunds: GatewayRefund[] = [];
    // There is no filter by metadata, so ours is absent only if it is on no page.
    for await (const refund of this.list(payment)) refunds.push(refund);
    return refunds.reverse();
  }

  private chargesOf(payment: Payment): Promise<Stripe.Charge[]> {
    return this.throttle.read(async () =>
      'charge' in payment
        ? [await this.stripe.charges.retrieve(payment.charge)]
        : (await this.stripe.charges.list({ ...payment, limit: PAGE_SIZE })).data,
    );
  }

  /** Pages by hand, so that each page takes its turn at the throttle. */
  private async *list(filter: Stripe.RefundListParams): AsyncIterable<GatewayRefund> {
    let last: string | undefined;
    do {
      const request = { ...filter, limit: PAGE_SIZE, starting_after: last };
      const { data, has_more } = await this.throttle.read(() => this.stripe.refunds.list(request));
      yield* data.map(fromStripe);
      last = has_more ? data.at(-1)?.id : undefined;
    } while (last !== undefined);
  }
}

function addressOf({
  protocol,
  hostname,
  port,
}: URL): Pick<Stripe.StripeConfig, 'protocol' | 'host' | 'port'> {
  const secure = protocol === 'https:';
  return { protocol: secure ? 'https' : 'http', host: hostname, port: port || (secure ? 443 : 80) };
}

function parameterFor(paymentId: string): Payment | undefined {
  if (paymentId.startsWith('pi_')) return { payment_intent: paymentId };
  return /^(ch|py)_/.test(paymentId) ? { charge: paymentId } : undefined;
}

function fromStripe({
  id,
  charge,
  payment_intent,
  created,
  amount,
  currency,
  status,
  metadata,
  failure_reason,
  pending_reason,
}: Stripe.Refund): GatewayRefund {
  const refund = {
    id,
    refundId: metadata?.[OUR_ID],
    amount: fromStripeUnits(amount, currency.toUpperCase()),
    currency: currency.toUpperCase(),
    paymentIds: [charge, payment_intent].filter(isId),
    createdAt: new Date(created * SECOND).toISOString(),
  };
  if (status === 'failed' || status === 'canceled')
    return { ...refund, status: 'failed', failure: failure_reason ?? status };
  if (status === 'succeeded') return { ...refund, status };
  return { ...refund, status: 'pending', waitsFor: waitOf({ status, pending_reason }) };
}

function waitOf({
  status,
  pending_reason,
}: Pick<Stripe.Refund, 'status' | 'pending_reason'>): RefundWait | undefined {
  if (status === 'requires_action') return 'customer';
  return pending_reason === 'insufficient_funds' ? 'balance' : undefined;
}
