import { HOUR } from '@redress/contracts';
import { NOW, aQuote, given } from '@redress/testing';
import { afterReading } from '../checks/readings';
import { afterAttempt, afterLookUp, attempt } from '../refunds/attempts';
import { requestRefund } from '../refunds/request-refund';
import { chargeStream } from './charge';
import { importCharge } from './record-charge';

export const terms = { settlementTime: '5 days', sandbox: false };
export const at = (now) => ({ now, resendWithinMs: 23 * HOUR });
export const facts = {
  customerId: 'c1',
  orderId: 'o1',
  amount: 8640,
  currency: 'USD',
  description: 'Order',
  capturedAt: NOW,
};

/** Our refund, as the gateway shows it. */
export const ours = (status = 'pending', change = {}) => ({
  id: 're_1',
  refundId: 'r1',
  paymentIds: ['ch_o1'],
  amount: 8640,
  currency: 'USD',
  createdAt: NOW,
  status,
  ...change,
});

export const theirs = (status = 'succeeded', change = {}) =>
  ours(status, { id: 're_2', refundId: undefined, amount: 500, ...change });

export const recorded = (change?) => (charge) => importCharge(charge, { ...facts, ...change });

export const request =
  ({ refundId = 'r1', quote = aQuote(), customerId = 'c1', amount = 8640, knownCharges = [] } = {}) =>
  (charge) =>
    requestRefund(charge, customerId, { caseId: 'k', quote, knownCharges }, { refundId, amount });

export const read =
  (...refunds) =>
  (charge) =>
    afterReading(charge, { refunds, disputed: false }, terms);

export const lookUp =
  (...otherCharges) =>
  (charge, now) =>
    afterLookUp(charge.entries.get('r1'), [charge, ...otherCharges], at(now));

export const send =
  ({ stopped = false } = {}) =>
  ({ entries }, now) =>
    attempt(entries.get('r1'), { stopped }, at(now));

export const outcome =
  (kind, rest?, gatewayTerms = terms) =>
  ({ entries }) =>
    afterAttempt(entries.get('r1'), { kind, ...rest }, gatewayTerms);

export const checked =
  (prompts = 0) =>
  () => [{ type: 'ChargeChecked', data: { prompts } }];

export const charged = given(chargeStream, 'ch_o1').after(recorded());
export const requested = charged.after(request());
export const unknown = requested.after(send(), outcome('unknown'));
export const accepted = (status) => requested.after(send(), outcome('answered', { refund: ours(status) }));
