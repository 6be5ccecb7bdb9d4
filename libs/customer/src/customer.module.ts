import { Module } from '@nestjs/common';
import { RuntimeModule, type Service } from '@redress/platform';
import { AttachmentsController } from './attachments/attachments.controller';
import { Files } from './attachments/files.store';
import { CasesController } from './cases/cases.controller';
import { Cases } from './cases/cases.store';
import { CasesWorker } from './cases/cases.worker';
import { ComplaintsConsumer } from './conversations/complaints.consumer';
import { RepliesConsumer } from './conversations/replies.consumer';
import { CustomersConsumer } from './customers/customers.consumer';
import { CustomersController } from './customers/customers.controller';
import { Customers } from './customers/customers.store';
import { ErasuresController } from './customers/erasures.controller';
import { customerEvents } from './events';
import { IncidentsConsumer } from './incidents/incidents.consumer';
import { Incidents } from './incidents/incidents.store';
import { OffersConsumer } from './offers/offers.consumer';
import { OutcomesReporter } from './outcomes/outcomes.reporter';
import { ReceiptsConsumer } from './receipts/receipts.consumer';
import { ReturnsConsumer } from './returns/returns.consumer';
import { ShopActionsConsumer } from './shop-actions/shop-actions.consumer';
import { ShopTemplates } from './templates/templates.config';
import { EvidenceClient } from './tickets/evidence.client';
import { TicketsConsumer } from './tickets/tickets.consumer';
import { TicketsController } from './tickets/tickets.controller';
import { Tickets } from './tickets/tickets.store';

const config = [ShopTemplates];

@Module({
  imports: [RuntimeModule.register({ catalog: customerEvents, config })],
  controllers: [
    CustomersController,
    CustomersConsumer,
    ErasuresController,
    CasesController,
    AttachmentsController,
    ComplaintsConsumer,
    RepliesConsumer,
    OffersConsumer,
    ReturnsConsumer,
    ShopActionsConsumer,
    ReceiptsConsumer,
    TicketsController,
    TicketsConsumer,
    IncidentsConsumer,
  ],
  providers: [Customers, Cases, CasesWorker, Files, Incidents, Tickets, EvidenceClient, OutcomesReporter],
})
class CustomerModule {}

export const customerService: Service = { catalog: customerEvents, module: CustomerModule, config };
