export { paymentsService } from './payments.module';

export { chargeStream, type ChargeState } from './charges/charge';
export { ChargesController } from './charges/charges.controller';
export { Charges } from './charges/charges.store';
export { importCharge, isStruckOff } from './charges/record-charge';
export { Gateway, type GatewayRefund, type Outcome, type Period, type Reading } from './gateways/gateway';
export { fromStripeUnits, toStripeUnits } from './gateways/stripe-units';
export { OUR_ID } from './gateways/stripe.gateway';
export { Reconciler } from './reconciliations/reconciler.client';
export { Report, type Difference, type DifferenceKind, type Side } from './reconciliations/report';
export { linesOf, type LedgerLine } from './refunds/ledger';
export { RefundsController } from './refunds/refunds.controller';
export { isUnnamed } from './refunds/unnamed';
export { WebhooksController } from './webhooks/webhooks.controller';
