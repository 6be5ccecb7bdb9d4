import { Module } from '@nestjs/common';
import { customerEvents } from '@redress/contracts';
import type { Service } from '@redress/platform';
import { CasesController } from './cases/cases.controller';
import { Cases } from './cases/cases.store';
import { CasesWorker } from './cases/cases.worker';
import { ComplaintsConsumer } from './conversations/complaints.consumer';
import { RepliesConsumer } from './conversations/replies.consumer';
import { CustomersConsumer } from './customers/customers.consumer';
import { CustomersController } from './customers/customers.controller';
import { Customers } from './customers/customers.store';
import { ErasuresController } from './customers/erasures.controller';
import { IncidentsConsumer } from './incidents/incidents.consumer';
import { Incidents } from './incidents/incidents.store';
import { OffersConsumer } from './offers/offers.consumer';
import { OutcomesReporter } from './outcomes/outcomes.reporter';
import { ReceiptsConsumer } from './receipts/receipts.consumer';
import { configureTemplates } from './templates/templates.config';
import { EvidenceClient } from './tickets/evidence.client';
import { TicketsConsumer } from './tickets/tickets.consumer';
import { TicketsController } from './tickets/tickets.controller';
import { Tickets } from './tickets/tickets.store';

@Module({
  controllers: [
    CustomersController,
    CustomersConsumer,
    ErasuresController,
    CasesController,
    ComplaintsConsumer,
    RepliesConsumer,
    OffersConsumer,
    ReceiptsConsumer,
    TicketsController,
    TicketsConsumer,
    IncidentsConsumer,
  ],
  providers: [Customers, Cases, CasesWorker, Incidents, Tickets, EvidenceClient, OutcomesReporter],
})
class CustomerModule {}

export const customerService: Service = {
  catalog: customerEvents,
  module: CustomerModule,
  configure: (settings) => [configureTemplates(settings)],
};
