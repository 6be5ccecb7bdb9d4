import type { Provider } from '@nestjs/common';
import { Runtime } from '@redress/event-store';
import { ConfigError, type Settings } from '@redress/platform';
import { Gateway } from './gateway';
import { SandboxGateway } from './sandbox.gateway';
import { StripeGateway } from './stripe.gateway';

const CARD_SETTLEMENT_TIME = '5 to 10 business days';

export function configureGateway(settings: Settings): Provider {
  const settlementTime = settings.optional('REDRESS_SETTLEMENT_TIME') ?? CARD_SETTLEMENT_TIME;
  if (settlementTime.length > 200)
    throw new ConfigError('REDRESS_SETTLEMENT_TIME must be at most 200 characters.');
  const provide = (useFactory: (runtime: Runtime) => Gateway | Promise<Gateway>): Provider => ({
    provide: Gateway,
    inject: [Runtime],
    useFactory,
  });
  if (settings.oneOf('REDRESS_GATEWAY', ['sandbox', 'stripe']) !== 'stripe') {
    return provide(({ storage, clock, logger }) => {
      logger.info('the gateway is the sandbox: refunds move no real money');
      return SandboxGateway.open(storage, clock, settlementTime);
    });
  }
  const apiKey = settings.required('STRIPE_API_KEY', 'REDRESS_GATEWAY is stripe');
  const origin = settings.url('STRIPE_API_URL');
  return provide(({ logger }) => new StripeGateway({ apiKey, origin, settlementTime }, logger));
}
