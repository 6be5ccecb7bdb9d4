export { customerService } from './customer.module';

export { caseStream } from './cases/case-stream';
export { viewOf as viewOfCase } from './cases/case-view';
export { CasesController } from './cases/cases.controller';
export { Cases } from './cases/cases.store';
export { customerStream, recordContact, recordProfile } from './customers/customer';
export { Customers } from './customers/customers.store';
export { incidentId, incidentStream } from './incidents/incident';
export { checkTemplatesFile, defaultTemplatesFile } from './templates/templates.config';
export { TicketsController } from './tickets/tickets.controller';
export { incidentQuestion } from './wording/tickets';

export { CaseView, NewMessage, ErasedCustomer } from '@redress/api';
