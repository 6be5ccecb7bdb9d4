import type { FactoryProvider } from '@nestjs/common';
import { Runtime } from '@redress/event-store';
import { Gateway } from './gateway';
import { GatewayConfig } from './gateway.config';
import { Gateways } from './gateways';
import { SandboxGateway } from './sandbox/sandbox.gateway';
import { ShopifyGateway } from './shopify/shopify.gateway';
import { StripeGateway } from './stripe/stripe.gateway';

export const gatewayProvider: FactoryProvider<Gateway> = {
  provide: Gateway,
  inject: [GatewayConfig, Runtime],
  useFactory({ stripe, shopify, settlementTime }: GatewayConfig, { storage, clock, logger }: Runtime) {
    if (stripe) return new StripeGateway(stripe, logger);
    if (shopify) return new ShopifyGateway(shopify, settlementTime, logger);
    logger.info('the gateway is the sandbox: refunds move no real money');
    return SandboxGateway.open(storage, clock, settlementTime);
  },
};

/** A shop that has Stripe may have Shopify beside it. */
export const gatewaysProvider: FactoryProvider<Gateways> = {
  provide: Gateways,
  inject: [Gateway, GatewayConfig, Runtime],
  useFactory: (main: Gateway, { stripe, shopify, settlementTime }: GatewayConfig, { logger }: Runtime) =>
    new Gateways(main, stripe && shopify ? [new ShopifyGateway(shopify, settlementTime, logger)] : []),
};
