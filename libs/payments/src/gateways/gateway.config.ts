import { Injectable } from '@nestjs/common';
import { ConfigError, Settings } from '@redress/platform';
import type { StripeConfig } from './stripe/stripe.gateway';

const CARD_SETTLEMENT_TIME = '5 to 10 business days';

@Injectable()
export class GatewayConfig {
  readonly stripe?: StripeConfig;
  readonly settlementTime: string;

  constructor(settings: Settings) {
    this.stripe = stripeConfigIn(settings);
    this.settlementTime = settlementTimeIn(settings);
  }
}

/** Stripe's settings, or undefined where the gateway is the sandbox. */
export function stripeConfigIn(settings: Settings): StripeConfig | undefined {
  if (settings.oneOf('REDRESS_GATEWAY', ['sandbox', 'stripe']) !== 'stripe') return undefined;
  return {
    apiKey: settings.required('STRIPE_API_KEY', 'REDRESS_GATEWAY is stripe'),
    origin: settings.url('STRIPE_API_URL'),
    settlementTime: settlementTimeIn(settings),
  };
}

function settlementTimeIn(settings: Settings): string {
  const settlementTime = settings.optional('REDRESS_SETTLEMENT_TIME') ?? CARD_SETTLEMENT_TIME;
  if (settlementTime.length <= 200) return settlementTime;
  throw new ConfigError('REDRESS_SETTLEMENT_TIME must be at most 200 characters.');
}
