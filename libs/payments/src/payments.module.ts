import { Module } from '@nestjs/common';
import { paymentsEvents } from '@redress/contracts';
import type { Service } from '@redress/platform';
import { ChargesConsumer } from './charges/charges.consumer';
import { ChargesController } from './charges/charges.controller';
import { Charges } from './charges/charges.store';
import { configureGateway } from './gateways/gateway.config';
import { configureSandboxGuard } from './gateways/sandbox-guard.config';
import { Reconciler } from './reconciliations/reconciler.client';
import { ReconciliationsController } from './reconciliations/reconciliations.controller';
import { RefundsConsumer } from './refunds/refunds.consumer';
import { RefundsController } from './refunds/refunds.controller';
import { RefundsReporter } from './refunds/refunds.reporter';
import { RefundsWorker } from './refunds/refunds.worker';
import { Resolver } from './refunds/resolver.client';
import { StopSwitch } from './refunds/stop-switch.client';
import { configureWebhooks } from './webhooks/webhooks.config';
import { WebhooksController } from './webhooks/webhooks.controller';

@Module({
  controllers: [
    ChargesController,
    ChargesConsumer,
    RefundsController,
    RefundsConsumer,
    WebhooksController,
    ReconciliationsController,
  ],
  providers: [Charges, RefundsWorker, RefundsReporter, StopSwitch, Resolver, Reconciler],
})
class PaymentsModule {}

export const paymentsService: Service = {
  catalog: paymentsEvents,
  module: PaymentsModule,
  configure: (settings) => [
    configureGateway(settings),
    ...configureSandboxGuard(settings),
    configureWebhooks(settings),
  ],
};
