import type { FactoryProvider } from '@nestjs/common';
import { Runtime } from '@redress/event-store';
import { Gateway } from './gateway';
import { GatewayConfig } from './gateway.config';
import { SandboxGateway } from './sandbox/sandbox.gateway';
import { StripeGateway } from './stripe/stripe.gateway';

export const gatewayProvider: FactoryProvider<Gateway> = {
  provide: Gateway,
  inject: [GatewayConfig, Runtime],
  useFactory({ stripe, settlementTime }: GatewayConfig, { storage, clock, logger }: Runtime) {
    if (stripe) return new StripeGateway(stripe, logger);
    logger.info('the gateway is the sandbox: refunds move no real money');
    return SandboxGateway.open(storage, clock, settlementTime);
  },
};
