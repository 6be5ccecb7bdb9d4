export { customerService } from './customer.module';

export type { Case } from './cases/case';
export { caseStream, casesWith } from './cases/case-stream';
export { viewOf as viewOfCase } from './cases/case-view';
export { statusOf as statusOfCase } from './cases/status';
export { CasesController } from './cases/cases.controller';
export { Cases } from './cases/cases.store';
export { customerStream, recordContact, recordProfile } from './customers/customer';
export { Customers } from './customers/customers.store';
export { incidentId, incidentStream } from './incidents/incident';
export { checkTemplatesFile, defaultTemplatesFile } from './templates/templates.config';
export { ticketNamed } from './tickets/ticket';
export { TicketsController } from './tickets/tickets.controller';
export { incidentQuestion } from './wording/tickets';

export { CaseView, NewMessage, ErasedCustomer } from '@redress/api';
