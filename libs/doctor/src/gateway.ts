import type { Storage } from '@redress/event-store';
import {
  GATEWAY_FORGOTTEN,
  StripeGateway,
  hasUsedRealGateway,
  isPaymentMissing,
  stripeConfigIn,
  type StripeConfig,
} from '@redress/payments';
import { quietLogger, withStored, type Settings, type StoredOptions } from '@redress/platform';
import { attempt, failed, ok, warning, type Finding } from './finding';
import { hasData } from './stores';

const EVENTS_SEARCHED = 1000;
const PAYMENTS_TRIED = 5;

export async function checkGateway(settings: Settings, options: StoredOptions): Promise<Finding[]> {
  const config = stripeConfigIn(settings);
  if (config) return checkStripe(config, settings, options);
  if (settings.optional('REDRESS_GATEWAY') === 'shopify') return [ok('Refunds are made through Shopify.')];
  const sandbox = [ok('The sandbox, which moves no real money.')];
  if (settings.optional('REDRESS_GATEWAY') !== undefined) return sandbox;
  const isForgotten = await inPayments(options, hasUsedRealGateway);
  return isForgotten ? [failed(GATEWAY_FORGOTTEN)] : sandbox;
}

async function checkStripe(
  config: StripeConfig,
  settings: Settings,
  options: StoredOptions,
): Promise<Finding[]> {
  const stripe = new StripeGateway(config, quietLogger());
  const refused = await attempt(
    () => stripe.checkKey().then(() => []),
    `Check that ${config.origin?.host ?? 'api.stripe.com'} can be reached, and that STRIPE_API_KEY may write refunds and read charges.`,
  );
  if (refused.length > 0) return refused;
  const mode = config.apiKey.includes('_test_') ? 'in test mode' : 'in live mode';
  const findings = [ok(`Stripe takes the key, ${mode}, and lets it read charges and write refunds.`)];
  const payments = (await inPayments(options, somePayments)) ?? [];
  const seen = await Promise.all(payments.map((id) => isShown(stripe, id)));
  if (payments.length > 0 && !seen.includes(true))
    findings.push(
      warning(
        `Stripe shows none of these payments on record: ${payments.join(', ')}.`,
        'Use a key of the account and the mode that took them. Until then their refunds are held.',
      ),
    );
  if (settings.optional('STRIPE_WEBHOOK_SECRET') === undefined)
    findings.push(
      warning(
        'Refunds are followed by polling alone.',
        'Set STRIPE_WEBHOOK_SECRET to hear of failures at once.',
      ),
    );
  return findings;
}

/** The result is undefined where there is no store, or it cannot be read, which the check of the stores reports. */
async function inPayments<T>(
  options: StoredOptions,
  read: (storage: Storage) => Promise<T>,
): Promise<T | undefined> {
  if (!hasData(options)) return undefined;
  return withStored(options, async (stored) => read(await stored.storageOf('payments'))).catch(
    () => undefined,
  );
}

async function somePayments({ events }: Storage): Promise<string[]> {
  const page = await events.readAll(undefined, EVENTS_SEARCHED);
  const ids = page.events.flatMap(({ stream }) => /^charge-((?:ch|py|pi)_\w+)$/.exec(stream)?.[1] ?? []);
  return [...new Set(ids)].slice(-PAYMENTS_TRIED);
}

async function isShown(stripe: StripeGateway, paymentId: string): Promise<boolean> {
  try {
    await stripe.read(paymentId);
    return true;
  } catch (error) {
    if (isPaymentMissing(error)) return false;
    throw error;
  }
}
