// The API's order is put into the shape of a file's, so that both go through one mapping.
import { BY_HAND, SHOPIFY, totalOf } from '@redress/contracts';
import {
  BadRecord,
  inventedDescriptionOf,
  shopifyOrder,
  type Assumptions,
  type OrderRecord,
  type PaymentRecord,
} from '@redress/shop-records';
import { numberOf, paymentsIn, unfailedRefundsOf, type BookedPayment, type MoneyBag } from '@redress/shopify';
import {
  MAX_PARCELS,
  type GraphLine,
  type GraphOrder,
  type GraphParcel,
  type TaxLine,
} from './graph-order.mapper';

/** With any of these, no carrier has spoken. */
const SAID_BY_THE_SHOP = ['FULFILLED', 'MARKED_AS_FULFILLED', 'SUBMITTED'];

const FULFILMENT: Partial<Record<string, string>> = {
  OPEN: 'unfulfilled',
  REQUEST_DECLINED: 'unfulfilled',
  PENDING_FULFILLMENT: 'in_progress',
  FULFILLMENT_NOT_REQUIRED: 'fulfilled',
};

const decimalOf = (bag?: MoneyBag): string | undefined => bag?.presentmentMoney.amount;
const pricesOf = (bag?: MoneyBag): object | undefined => bag && { shop_money: { amount: decimalOf(bag) } };
const taxesOf = (lines: TaxLine[]): object[] => lines.map(({ priceSet }) => ({ price: decimalOf(priceSet) }));

/** The figures are in the customer's currency. A test order has no record. */
export function recordOfOrder(
  order: GraphOrder,
  assumptions: Assumptions,
): Pick<OrderRecord, 'facts' | 'profile'> | undefined {
  const record = shopifyOrder(asFile(order), assumptions);
  if (record.kind !== 'order') return undefined;
  return { profile: record.profile, facts: { ...record.facts, updatedAt: order.updatedAt } };
}

export const paymentsOf = (order: GraphOrder, customerId: string): PaymentRecord[] =>
  paymentsIn(order).map((payment) => paymentOf(payment, order.name, customerId));

function paymentOf(payment: BookedPayment, orderId: string, customerId: string): PaymentRecord {
  const { id, amount, currency, transaction } = payment;
  const facts = {
    customerId,
    orderId,
    amount,
    currency,
    capturedAt: transaction.createdAt,
    description: inventedDescriptionOf(id),
  };
  const refunds = unfailedRefundsOf([payment]);
  // Staff record what they paid by hand in both books, under different ids, so only a sum counts it once.
  if (transaction.manualPaymentGateway)
    return { id, stated: { ...facts, gateway: BY_HAND, refunded: totalOf(refunds) } };
  // Payments finds its own refunds by itself, and may not have heard yet under which id one was made.
  const outside = refunds.filter(({ refundId }) => refundId === undefined);
  return {
    id,
    stated: {
      ...facts,
      gateway: SHOPIFY,
      refunds: outside.map((each) => ({ gatewayId: each.id, amount: each.amount })),
    },
  };
}

function asFile(order: GraphOrder): object {
  const { shippingAddress: to, displayFulfillmentStatus: fulfilment, fulfillments } = order;
  if (fulfillments.length > MAX_PARCELS) throw new BadRecord(`it has more than ${MAX_PARCELS} parcels`);
  return {
    name: order.name,
    email: order.email,
    test: order.test,
    billing_address: order.billingAddress,
    shipping_address: to && { ...to, province_code: to.provinceCode, country_code: to.countryCodeV2 },
    created_at: order.createdAt,
    cancelled_at: order.cancelledAt,
    currency: order.presentmentCurrencyCode,
    // The payments come from the books, so the mapping is told of none.
    financial_status: 'pending',
    fulfillment_status: FULFILMENT[fulfilment] ?? fulfilment,
    line_items: order.lineItems.nodes.map(lineOf),
    discount_applications: order.lineItems.nodes.some(
      ({ discountAllocations }) => discountAllocations.length > 0,
    )
      ? [{ target_selection: 'all' }, { target_selection: 'explicit' }]
      : [],
    shipping_lines: order.shippingLines.nodes.map(({ title, isRemoved, originalPriceSet, taxLines }) => ({
      title,
      is_removed: isRemoved,
      price: decimalOf(originalPriceSet),
      tax_lines: taxesOf(taxLines),
    })),
    subtotal_price: decimalOf(order.subtotalPriceSet),
    total_tip_received: decimalOf(order.totalTipReceivedSet),
    total_discounts: decimalOf(order.totalDiscountsSet),
    total_tax: decimalOf(order.totalTaxSet),
    original_total_duties_set: pricesOf(order.originalTotalDutiesSet),
    original_total_additional_fees_set: pricesOf(order.originalTotalAdditionalFeesSet),
    taxes_included: order.taxesIncluded,
    total_price: decimalOf(order.totalPriceSet),
    fulfillments: fulfillments.map(parcelOf),
  };
}

const lineOf = (line: GraphLine): object => ({
  id: numberOf(line.id),
  sku: line.sku,
  name: line.name,
  quantity: String(line.quantity),
  current_quantity: String(line.currentQuantity),
  price: decimalOf(line.originalUnitPriceSet),
  taxable: line.taxable,
  gift_card: line.isGiftCard,
  tax_lines: taxesOf(line.taxLines),
  discount_allocations: line.discountAllocations.map(({ allocatedAmountSet, discountApplication }) => ({
    amount: decimalOf(allocatedAmountSet),
    discount_application_index: discountApplication.targetSelection === 'ALL' ? '0' : '1',
  })),
});

function parcelOf(parcel: GraphParcel): object {
  const {
    displayStatus = 'FULFILLED',
    trackingInfo: [tracking],
    fulfillmentLineItems: lines,
  } = parcel;
  if (lines.pageInfo.hasNextPage)
    throw new BadRecord(`one of its parcels has more than ${lines.nodes.length} lines`);
  return {
    status: parcel.status.toLowerCase(),
    shipment_status: SAID_BY_THE_SHOP.includes(displayStatus) ? undefined : displayStatus.toLowerCase(),
    created_at: parcel.createdAt,
    delivered_at: parcel.deliveredAt,
    tracking_company: tracking?.company,
    tracking_number: tracking?.number,
    tracking_url: tracking?.url,
    line_items: lines.nodes.map(({ quantity, lineItem }) => ({
      id: numberOf(lineItem.id),
      quantity: String(quantity),
    })),
  };
}
