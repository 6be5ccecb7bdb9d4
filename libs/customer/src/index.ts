export { CaseView } from './cases/case-view';
export { customerService } from './customer.module';
export { Customers } from './customers/customers.store';
export { checkTemplatesFile, defaultTemplatesFile } from './templates/templates.config';
