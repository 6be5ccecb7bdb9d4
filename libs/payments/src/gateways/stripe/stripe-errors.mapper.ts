import Stripe from 'stripe';
import { Obstructed, type Obstacle, type GatewayResult } from '../gateway';

const { errors } = Stripe;

const ADVICE: Record<Obstacle, string> = {
  key_refused: 'Stripe refuses STRIPE_API_KEY. It must be valid, and able to write refunds and read charges',
  payment_not_found:
    'Stripe shows no such payment. STRIPE_API_KEY may be of test mode or of another account, or the payment was made elsewhere',
};

export const obstructedBy = (obstacle: Obstacle, cause?: unknown): Obstructed =>
  new Obstructed(obstacle, ADVICE[obstacle], { cause });

/** The error as an `Obstructed` if the key may be at fault, and otherwise as it is. */
export function explained(error: unknown): unknown {
  if (error instanceof errors.StripeAuthenticationError || error instanceof errors.StripePermissionError)
    return obstructedBy('key_refused', error);
  const isMissing = error instanceof errors.StripeError && error.code === 'resource_missing';
  return isMissing ? obstructedBy('payment_not_found', error) : error;
}

/** Only an answer that rules a payment out is a rejection. Everything else may have paid. */
export function outcomeOf(error: unknown): GatewayResult {
  if (error instanceof Obstructed) return { kind: 'deferred', obstacle: error.obstacle };
  if (error instanceof errors.StripeRateLimitError) return { kind: 'deferred' };
  const ruledOut =
    error instanceof errors.StripeInvalidRequestError || error instanceof errors.StripeCardError;
  return ruledOut ? { kind: 'rejected', cause: error.code ?? error.type } : { kind: 'unknown' };
}
