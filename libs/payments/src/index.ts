export { Charges } from './charges/charges.store';
export { Gateway, type GatewayRefund, type Outcome, type Period, type Reading } from './gateways/gateway';
export { paymentsService } from './payments.module';
export { Reconciler } from './reconciliations/reconciler.client';
export { Report, type Difference, type DifferenceKind, type Side } from './reconciliations/report';
export { chargeStream, type ChargeState } from './charges/charge';
export { linesOf, type LedgerLine } from './refunds/ledger';
