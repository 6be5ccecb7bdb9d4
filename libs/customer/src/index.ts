export { CaseView } from './cases/case-view';
export { customerService } from './customer.module';
export { Customers } from './customers/customers.store';
export { checkTemplatesFile, defaultTemplatesFile } from './templates/templates.config';
export { caseStream } from './cases/case-stream';
export { viewOf as viewOfCase } from './cases/case-view';
export { customerStream } from './customers/customer';
export { incidentStream } from './incidents/incident';
