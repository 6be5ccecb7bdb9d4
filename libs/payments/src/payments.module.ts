import { Module } from '@nestjs/common';
import { RuntimeModule, type Service } from '@redress/platform';
import { ChargesConsumer } from './charges/charges.consumer';
import { ChargesController } from './charges/charges.controller';
import { Charges } from './charges/charges.store';
import { paymentsEvents } from './events';
import { GatewayConfig } from './gateways/gateway.config';
import { gatewayProvider, gatewaysProvider } from './gateways/gateway.factory';
import { ManualRefundsController } from './gateways/manual/manual.controller';
import { SandboxGuard } from './gateways/sandbox/sandbox.guard';
import { Reconciler } from './reconciliations/reconciler.service';
import { ReconciliationsController } from './reconciliations/reconciliations.controller';
import { RefundsConsumer } from './refunds/refunds.consumer';
import { RefundsController } from './refunds/refunds.controller';
import { RefundsReporter } from './refunds/refunds.reporter';
import { RefundsWorker } from './refunds/refunds.worker';
import { Resolver } from './refunds/resolver.service';
import { StopSwitch } from './refunds/stop-switch.client';
import { WebhookConfig } from './webhooks/webhooks.config';
import { WebhooksController } from './webhooks/webhooks.controller';

const config = [GatewayConfig, WebhookConfig];

@Module({
  imports: [RuntimeModule.register({ catalog: paymentsEvents, config })],
  controllers: [
    ChargesController,
    ChargesConsumer,
    RefundsController,
    ManualRefundsController,
    RefundsConsumer,
    WebhooksController,
    ReconciliationsController,
  ],
  providers: [
    Charges,
    RefundsWorker,
    RefundsReporter,
    StopSwitch,
    Resolver,
    Reconciler,
    gatewayProvider,
    gatewaysProvider,
    SandboxGuard,
  ],
})
class PaymentsModule {}

export const paymentsService: Service = { catalog: paymentsEvents, module: PaymentsModule, config };
