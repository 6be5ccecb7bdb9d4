// What the transactions of a REST order say of its payments and refunds.
import { toMinorUnits, totalOf } from '@redress/contracts';
import { isStripePayment, isStripeRefund } from '../ids';
import { textAt } from '../text-at';
import type { Assumptions } from '../records';
import { SHOPIFY_PAYMENTS, isShopifyPayments, type PaidThrough } from './gateways';
import type { Capture } from './order';
import type { RestOrder, Transaction } from './rest-order';
import { timeOf } from './rest-time';

const paymentsOf = ({ transactions }: RestOrder): Transaction[] =>
  transactions.filter(({ kind, status }) => (kind === 'sale' || kind === 'capture') && status === 'success');

export function paidThrough(order: RestOrder): PaidThrough {
  const paid = paymentsOf(order);
  // The order's own list includes the gateways that declined.
  const names = paid.length > 0 ? paid.map(({ gateway }) => gateway) : [order.payment_gateway_names].flat();
  const currencies = [order.presentment_currency, ...paid.map(({ currency }) => currency)];
  return {
    gateways: names.filter((name) => typeof name === 'string'),
    references: paid.flatMap((each) => textAt(each, 'receipt', 'payment_id') ?? each.payment_id ?? []),
    inOtherCurrency: currencies.some((currency) => Boolean(currency) && currency !== order.currency),
  };
}

/** A refund is listed under `refunds`, and again among the order's own transactions. */
export function refundsOf({ refunds, transactions }: RestOrder): Transaction[] {
  const listed = refunds.flatMap((refund) => refund.transactions);
  const further = transactions.filter(({ id }) => !listed.some((each) => each.id === id));
  return [...listed, ...further].filter(
    ({ kind, status }) => kind === 'refund' && status !== 'failure' && status !== 'error',
  );
}

const stripeIdOf = (
  { authorization, receipt }: Transaction,
  isWanted: (id: string) => boolean,
): string | undefined =>
  [authorization, receipt?.id].find((id): id is string => typeof id === 'string' && isWanted(id));

/** Nothing, unless each payment has a Stripe id of its own and each refund is of a known payment. */
export function capturesOf(
  order: RestOrder,
  refunds: readonly Transaction[],
  assumptions: Assumptions,
): Capture[] {
  const paid = paymentsOf(order);
  const isOf = (payment: Transaction, { parent_id }: Transaction): boolean =>
    paid.length === 1 || (parent_id !== undefined && parent_id === payment.id);
  const captures = paid.flatMap((payment) => {
    const id = stripeIdOf(payment, isStripePayment);
    const currency = payment.currency ?? order.currency;
    const own = refunds
      .filter((refund) => isOf(payment, refund))
      .map((refund) => ({
        gatewayId: stripeIdOf(refund, isStripeRefund),
        amount: toMinorUnits(refund.amount, currency),
      }));
    if (id === undefined) return [];
    const gateway = isShopifyPayments(payment.gateway) ? SHOPIFY_PAYMENTS : undefined;
    const named = own.flatMap(({ gatewayId, amount }) =>
      gatewayId === undefined ? [] : { gatewayId, amount },
    );
    return {
      id,
      gateway,
      amount: toMinorUnits(payment.amount, currency),
      currency,
      at: timeOf(payment.created_at ?? order.created_at, assumptions),
      // Staff may have recorded a refund of ours under another reference, and only a sum counts it once.
      refunds: gateway ? [] : named,
      refunded: totalOf(own),
    };
  });
  const isComplete =
    new Set(captures.map(({ id }) => id)).size === paid.length &&
    refunds.every((refund) => paid.some((payment) => isOf(payment, refund)));
  return isComplete ? captures : [];
}
