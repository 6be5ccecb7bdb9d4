import { Injectable } from '@nestjs/common';
import { GATEWAYS } from '@redress/contracts';
import { ConfigError, Settings } from '@redress/platform';
import { shopifyConfigIn, type ShopifyConfig } from '@redress/shopify';
import type { StripeConfig } from './stripe/stripe.gateway';

const CARD_SETTLEMENT_TIME = '5 to 10 business days';

@Injectable()
export class GatewayConfig {
  readonly stripe?: StripeConfig;
  /** It is absent in the sandbox, which pretends a connected shop's refunds too. */
  readonly shopify?: ShopifyConfig;
  readonly settlementTime: string;

  constructor(settings: Settings) {
    this.stripe = stripeConfigIn(settings);
    this.shopify = refundingShopIn(settings);
    this.settlementTime = settlementTimeIn(settings);
  }
}

/** Stripe's settings, or undefined where the gateway is another. */
export function stripeConfigIn(settings: Settings): StripeConfig | undefined {
  if (settings.oneOf('REDRESS_GATEWAY', GATEWAYS) !== 'stripe') return undefined;
  return {
    apiKey: settings.required('STRIPE_API_KEY', 'REDRESS_GATEWAY is stripe'),
    origin: settings.url('STRIPE_API_URL'),
    settlementTime: settlementTimeIn(settings),
  };
}

function refundingShopIn(settings: Settings): ShopifyConfig | undefined {
  const named = settings.oneOf('REDRESS_GATEWAY', GATEWAYS);
  if (named === 'shopify') settings.required('SHOPIFY_SHOP', 'REDRESS_GATEWAY is shopify');
  const shop = shopifyConfigIn(settings);
  if (shop && named === undefined)
    throw new ConfigError(
      'SHOPIFY_SHOP is set, so set REDRESS_GATEWAY too: shopify for real refunds, or sandbox for a trial.',
    );
  return named === 'sandbox' ? undefined : shop;
}

function settlementTimeIn(settings: Settings): string {
  const settlementTime = settings.optional('REDRESS_SETTLEMENT_TIME') ?? CARD_SETTLEMENT_TIME;
  if (settlementTime.length <= 200) return settlementTime;
  throw new ConfigError('REDRESS_SETTLEMENT_TIME must be at most 200 characters.');
}
