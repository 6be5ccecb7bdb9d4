import { SECOND, type Refund } from '@redress/contracts';
import type { Logger } from 'pino';
import Stripe from 'stripe';
import type { Gateway, GatewayRefund, GatewayTerms, Outcome } from './gateway';
import { fromStripeUnits, toStripeUnits } from './stripe-units';

const TIMEOUT_MS = 15 * SECOND;
const OUR_ID = 'redress_refund_id';

export interface StripeConfig {
  apiKey: string;
  /** Absent: Stripe itself. */
  origin?: URL;
  settlementTime: string;
}

export class StripeGateway implements Gateway {
  readonly terms: GatewayTerms;
  private readonly stripe: Stripe;

  constructor(
    { apiKey, origin, settlementTime }: StripeConfig,
    private readonly logger: Logger,
  ) {
    this.terms = { settlementTime, sandbox: false };
    this.stripe = new Stripe(apiKey, {
      // The ledger decides when to try again, and looks the refund up first.
      maxNetworkRetries: 0,
      timeout: TIMEOUT_MS,
      telemetry: false,
      ...(origin && addressOf(origin)),
    });
  }

  async refundsOf(paymentId: string): Promise<GatewayRefund[]> {
    const payment = parameterFor(paymentId);
    if (!payment) return [];
    const refunds: GatewayRefund[] = [];
    try {
      // There is no filter by metadata, so ours is absent only if it is on no page.
      for await (const refund of this.stripe.refunds.list({ ...payment, limit: 100 }))
        refunds.push(fromStripe(refund));
    } catch (error) {
      const noSuchPayment = error instanceof Stripe.errors.StripeError && error.code === 'resource_missing';
      if (!noSuchPayment || refunds.length > 0) throw error;
    }
    return refunds;
  }

  async refund({ id, paymentId, amount, currency }: Refund): Promise<Outcome> {
    const payment = parameterFor(paymentId);
    if (!payment) return { kind: 'rejected', cause: 'not_a_stripe_payment' };
    // With no amount, Stripe would refund all that is left.
    const units = toStripeUnits(amount, currency);
    if (units === undefined) return { kind: 'rejected', cause: 'amount_not_supported' };
    try {
      // Nothing here may differ between attempts, or Stripe refuses the key.
      const request = { ...payment, amount: units, metadata: { [OUR_ID]: id } };
      return {
        kind: 'answered',
        refund: fromStripe(await this.stripe.refunds.create(request, { idempotencyKey: id })),
      };
    } catch (error) {
      this.logger.warn({ err: error, refundId: id }, 'Stripe did not accept a refund');
      return outcomeOf(error);
    }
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

function parameterFor(paymentId: string): { charge: string } | { payment_intent: string } | undefined {
  if (paymentId.startsWith('pi_')) return { payment_intent: paymentId };
  return /^(ch|py)_/.test(paymentId) ? { charge: paymentId } : undefined;
}

function fromStripe({
  id,
  amount,
  currency,
  status,
  metadata,
  failure_reason,
}: Stripe.Refund): GatewayRefund {
  const refund = {
    id,
    refundId: metadata?.[OUR_ID],
    amount: fromStripeUnits(amount, currency.toUpperCase()),
  };
  if (status === 'failed' || status === 'canceled')
    return { ...refund, status: 'failed', failure: failure_reason ?? status };
  return { ...refund, status: status === 'succeeded' ? 'succeeded' : 'pending' };
}

/** Only an answer that rules a payment out is a rejection. Everything else may have paid. */
function outcomeOf(error: unknown): Outcome {
  const { errors } = Stripe;
  if (error instanceof errors.StripeRateLimitError || error instanceof errors.StripeAuthenticationError) {
    return { kind: 'deferred' };
  }
  const ruledOut =
    error instanceof errors.StripeInvalidRequestError ||
    error instanceof errors.StripeCardError ||
    error instanceof errors.StripePermissionError;
  return ruledOut ? { kind: 'rejected', cause: error.code ?? error.type } : { kind: 'unknown' };
}
