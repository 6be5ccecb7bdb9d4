import { Id, OneOf, Optional, REASONS, lastTracked, type Order, type Reason } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { NoArguments, failure, tool, type ToolOutcome } from './tool';

class OfOrder {
  @Id() orderId!: string;
}

class PolicySearch {
  @Optional() @OneOf(REASONS) reason?: Reason;
}

export function outlineOf({
  id,
  status,
  placedAt,
  items,
  shipping,
  total,
  currency,
  shipments,
}: Order): object {
  const whereabouts = shipments.map((each) => {
    const { kind, carrier, trackingNumber, promisedBy, items: contents } = each;
    return { kind, carrier, trackingNumber, promisedBy, items: contents, ...lastTracked(each) };
  });
  return { id, status, placedAt, items, shipping, total, currency, shipments: whereabouts };
}

function withOrder({ evidence }: Inquiry, orderId: string, read: (order: Order) => object): ToolOutcome {
  const order = evidence.orders.find(({ id }) => id === orderId);
  return order ? { result: read(order) } : failure('This customer has no such order.');
}

export const READING_TOOLS = {
  get_customer: tool("The customer's name and email.", NoArguments, ({ customerId, evidence }) => ({
    result: { id: customerId, ...evidence.customer?.profile },
  })),
  list_orders: tool("The customer's recent orders.", NoArguments, ({ evidence }) => ({
    result: { orders: evidence.orders.map(outlineOf) },
  })),
  get_order: tool('One order in full.', OfOrder, (inquiry, { orderId }) =>
    withOrder(inquiry, orderId, (order) => order),
  ),
  read_shipments: tool(
    "An order's original and replacement shipments, with tracking.",
    OfOrder,
    (inquiry, { orderId }) => withOrder(inquiry, orderId, ({ shipments }) => ({ shipments })),
  ),
  list_charges: tool("The customer's charges and their refunds.", NoArguments, ({ evidence }) => ({
    result: { charges: evidence.charges },
  })),
  read_contacts: tool("The customer's earlier contacts with support.", NoArguments, ({ evidence }) => ({
    result: { contacts: evidence.customer?.contacts ?? [] },
  })),
  search_policy: tool(
    'The rule for one reason, or the whole rulebook.',
    PolicySearch,
    ({ evidence }, { reason }) => {
      const rules = Object.entries(evidence.policy?.rulebook.rules ?? {});
      const found = rules.filter(([name]) => reason === undefined || name === reason);
      return { result: { rulebookVersion: evidence.policy?.version, rules: Object.fromEntries(found) } };
    },
  ),
};
