import { Module } from '@nestjs/common';
import { customerEvents } from '@redress/contracts';
import type { Service } from '@redress/platform';
import { CasesController } from './cases/cases.controller';
import { Cases } from './cases/cases.store';
import { ComplaintsConsumer } from './conversations/complaints.consumer';
import { RepliesConsumer } from './conversations/replies.consumer';
import { CustomersConsumer } from './customers/customers.consumer';
import { CustomersController } from './customers/customers.controller';
import { Customers } from './customers/customers.store';
import { DeadlinesWorker } from './deadlines/deadlines.worker';
import { OffersConsumer } from './offers/offers.consumer';
import { OutcomesReporter } from './outcomes/outcomes.reporter';
import { ReceiptsConsumer } from './receipts/receipts.consumer';

@Module({
  controllers: [
    CustomersController,
    CustomersConsumer,
    CasesController,
    ComplaintsConsumer,
    RepliesConsumer,
    OffersConsumer,
    ReceiptsConsumer,
  ],
  providers: [Customers, Cases, DeadlinesWorker, OutcomesReporter],
})
class CustomerModule {}

export const customerService: Service = { catalog: customerEvents, module: CustomerModule };
