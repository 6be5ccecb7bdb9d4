export { Charges } from './charges/charges.store';
export { paymentsService } from './payments.module';
