import { Module } from '@nestjs/common';
import { paymentsEvents } from '@redress/contracts';
import type { Service } from '@redress/platform';
import { ChargesConsumer } from './charges/charges.consumer';
import { ChargesController } from './charges/charges.controller';
import { Charges } from './charges/charges.store';
import { configureGateway } from './gateways/gateway.config';
import { RefundsConsumer } from './refunds/refunds.consumer';
import { RefundsController } from './refunds/refunds.controller';
import { RefundsReporter } from './refunds/refunds.reporter';
import { RefundsWorker } from './refunds/refunds.worker';

@Module({
  controllers: [ChargesController, ChargesConsumer, RefundsController, RefundsConsumer],
  providers: [Charges, RefundsWorker, RefundsReporter],
})
class PaymentsModule {}

export const paymentsService: Service = {
  catalog: paymentsEvents,
  module: PaymentsModule,
  configure: (settings) => [configureGateway(settings)],
};
