import { CUSTOMER_REASONS, Id, OneOf, lastTracked, type Order, type Reason } from '@redress/contracts';
import { IsOptional } from 'class-validator';
import { remediesOn } from '../playbook/subjects';
import { inStockFor } from '../questions/variant-choices';
import type { AgentSession, Evidence } from '../sessions/session';
import { NoArguments, failure, lackingVariants, tool, type ToolOutcome } from './tool';

class OfOrder {
  @Id() orderId!: string;
}

class PolicySearch {
  @IsOptional() @OneOf(CUSTOMER_REASONS) reason?: Reason;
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

/** The rules for a customer's reasons, with the remedies that are on. Goodwill and its limits are for staff alone. */
export function rulesIn(evidence: Evidence, reasons: readonly Reason[] = CUSTOMER_REASONS): object {
  const rules = evidence.policy?.rulebook.rules ?? {};
  const ruled = reasons.filter((reason) => rules[reason]);
  const withChoice = ruled.filter((reason) => remediesOn(evidence, reason).some((wish) => wish !== 'refund'));
  return {
    rules: Object.fromEntries(ruled.map((reason) => [reason, rules[reason]])),
    remedies: Object.fromEntries(withChoice.map((reason) => [reason, remediesOn(evidence, reason)])),
  };
}

function listVariants(session: AgentSession, { orderId }: OfOrder): ToolOutcome {
  const { orders, variants: read } = session.evidence;
  const variants = read?.get(orderId);
  if (!variants && orders.some(({ id }) => id === orderId)) return lackingVariants(orderId);
  return withOrder(session, orderId, (order) => ({
    items: order.items.map(({ sku, name }) => ({
      sku,
      name,
      inStock: inStockFor(sku, order, variants ?? []),
    })),
  }));
}

function withOrder({ evidence }: AgentSession, orderId: string, read: (order: Order) => object): ToolOutcome {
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
  get_order: tool('One order in full.', OfOrder, (session, { orderId }) =>
    withOrder(session, orderId, (order) => order),
  ),
  read_shipments: tool(
    "An order's original and replacement shipments, with tracking.",
    OfOrder,
    (session, { orderId }) => withOrder(session, orderId, ({ shipments }) => ({ shipments })),
  ),
  list_variants: tool(
    "For each of an order's items, the other variants that are in stock, with their prices.",
    OfOrder,
    listVariants,
  ),
  list_charges: tool("The customer's charges and their refunds.", NoArguments, ({ evidence }) => ({
    result: { charges: evidence.charges },
  })),
  read_contacts: tool("The customer's earlier contacts with support.", NoArguments, ({ evidence }) => ({
    result: { contacts: evidence.customer?.contacts ?? [] },
  })),
  search_policy: tool(
    'The rule and the remedies for one reason, or for all.',
    PolicySearch,
    ({ evidence }, { reason }) => ({
      result: { rulebookVersion: evidence.policy?.version, ...rulesIn(evidence, reason && [reason]) },
    }),
  ),
};
