export { paymentsService } from './payments.module';

export { chargeStream, type ChargeState } from './charges/charge';
export { chargesOfCustomer } from './charges/charge-lists';
export { viewOf as viewOfCharge } from './charges/charge-view';
export { ChargesController } from './charges/charges.controller';
export { Charges } from './charges/charges.store';
export { importCharge, isStruckOff } from './charges/record-charge';
export { stripeConfigIn } from './gateways/gateway.config';
export { GATEWAY_FORGOTTEN, hasUsedRealGateway } from './gateways/sandbox/sandbox.guard';
export {
  Gateway,
  isPaymentMissing,
  type GatewayRefund,
  type GatewayResult,
  type Period,
  type Reading,
} from './gateways/gateway';
export { fromStripeUnits, toStripeUnits } from './gateways/stripe/stripe-units';
export { OUR_ID, StripeGateway, type StripeConfig } from './gateways/stripe/stripe.gateway';
export { Reconciler } from './reconciliations/reconciler.service';
export { linesOf } from './refunds/ledger';
export { RefundsController } from './refunds/refunds.controller';
export { isUnnamed } from './refunds/unnamed';
export { WebhooksController } from './webhooks/webhooks.controller';

export { Report, type Difference, type DifferenceKind, type Side, type LedgerLine } from '@redress/api';
