// An order as a write-back needs to know it.
import { Count, countBySku, Flag, Id, ListOf, Nested, Timestamp, type Units } from '@redress/contracts';
import { skuOf } from '@redress/shop-records';
import { MONEY, MoneyBag, Node, nodesOf, PAGE, pageOf, Words, type Nodes, type Page } from '@redress/shopify';
import { IsOptional } from 'class-validator';
import { LeftToStaff, NO_SUCH_ORDER, type Progress, type Writing } from './writing.client';

const MAX_LINES = 50;
const NOT_BEGUN = ['UNFULFILLED', 'OPEN', 'ON_HOLD', 'SCHEDULED', 'REQUEST_DECLINED'];
const NOT_SENT = ['CANCELLED', 'ERROR', 'FAILURE'];

export const ADDRESSEE = 'firstName lastName company phone';

const READ_ORDER = `query ($id: ID!) {
  order(id: $id) {
    email cancelledAt displayFulfillmentStatus taxesIncluded customer { id } totalOutstandingSet ${MONEY}
    fulfillments(first: 25) { status } fulfillmentOrders(first: 25) { nodes { status } }
    shippingAddress { ${ADDRESSEE} address1 address2 city provinceCode zip countryCode: countryCodeV2 }
  }
}`;

const READ_LINES = `query ($id: ID!) {
  order(id: $id) {
    lineItems(first: ${MAX_LINES}) {
      nodes {
        id sku name currentQuantity variant { id }
      }
      ${PAGE}
    }
  }
}`;

const FIND_VARIANTS = `query ($search: String!) { productVariants(first: 20, query: $search) { nodes { id sku } } }`;

export class Addressee {
  @IsOptional() @Words() firstName?: string;
  @IsOptional() @Words() lastName?: string;
  @IsOptional() @Words() company?: string;
  @IsOptional() @Words() phone?: string;
}

/** Its fields have the names that Shopify's inputs take. */
export class MailingAddress extends Addressee {
  @IsOptional() @Words() address1?: string;
  @IsOptional() @Words() address2?: string;
  @IsOptional() @Words() city?: string;
  @IsOptional() @Words() provinceCode?: string;
  @IsOptional() @Words() zip?: string;
  @IsOptional() @Words() countryCode?: string;
}

class WithStatus {
  @Id() status!: string;
}

export class Standing {
  @ListOf(WithStatus) fulfillments!: WithStatus[];
  @Nested(nodesOf(WithStatus)) fulfillmentOrders!: Nodes<WithStatus>;
  @IsOptional() @Words() email?: string;
  @IsOptional() @Timestamp() cancelledAt?: string;
  @Id() displayFulfillmentStatus!: string;
  @Flag() taxesIncluded!: boolean;
  @IsOptional() @Nested(Node) customer?: Node;
  @Nested(MoneyBag) totalOutstandingSet!: MoneyBag;
  @IsOptional() @Nested(MailingAddress) shippingAddress?: MailingAddress;
}

class StandingRead {
  @IsOptional() @Nested(Standing) order?: Standing;
}

class GraphLine extends Node {
  @IsOptional() @Words() sku?: string;
  @Words() name!: string;
  @Count() currentQuantity!: number;
  @IsOptional() @Nested(Node) variant?: Node;
}

class WithLines {
  @Nested(pageOf(GraphLine)) lineItems!: Page<GraphLine>;
}

class LinesRead {
  @Nested(WithLines) order!: WithLines;
}

class Variant extends Node {
  @IsOptional() @Words() sku?: string;
}

class VariantsFound {
  @Nested(nodesOf(Variant)) productVariants!: Nodes<Variant>;
}

/** The quantity is what is on the order now. */
export interface Line extends Units {
  id: string;
  variantId?: string;
}

export async function readStanding({ shopify, orderId: id }: Writing): Promise<Standing> {
  const { order } = await shopify.query(StandingRead, READ_ORDER, { id });
  if (!order) throw new LeftToStaff(NO_SUCH_ORDER);
  return order;
}

/** The shop's refusal of a change that is only for an order which nobody has begun to send. */
export function refusalIfUnderWay(order: Standing): Progress | undefined {
  const { cancelledAt, displayFulfillmentStatus, fulfillments, fulfillmentOrders } = order;
  if (cancelledAt) return { outcome: 'refused', note: 'The order has been cancelled in Shopify.' };
  // A status such as ON_HOLD speaks only of what has not left.
  const hasBegun =
    !NOT_BEGUN.includes(displayFulfillmentStatus) ||
    fulfillments.some(({ status }) => !NOT_SENT.includes(status)) ||
    fulfillmentOrders.nodes.some(({ status }) => status === 'IN_PROGRESS');
  return hasBegun ? { outcome: 'refused', note: "The order's fulfilment has begun in Shopify." } : undefined;
}

export async function readLines({ shopify, orderId: id }: Writing): Promise<Line[]> {
  const { nodes, pageInfo } = (await shopify.query(LinesRead, READ_LINES, { id })).order.lineItems;
  if (pageInfo.hasNextPage) throw new LeftToStaff(`The order has more than ${MAX_LINES} lines.`);
  return nodes.map(({ id, sku, name, currentQuantity: quantity, variant }) => ({
    id,
    sku: skuOf(sku, name),
    quantity,
    variantId: variant?.id,
  }));
}

/** The action's items, as Shopify's inputs name them. */
export async function variantsToSend(
  { shopify, action: { items = [] } }: Writing,
  lines: readonly Line[],
): Promise<{ variantId: string; quantity: number }[]> {
  async function search(sku: string): Promise<string> {
    const found = await shopify.query(VariantsFound, FIND_VARIANTS, { search: `sku:${JSON.stringify(sku)}` });
    const [only, ...others] = found.productVariants.nodes.filter((each) => each.sku?.trim() === sku);
    if (only && others.length === 0) return only.id;
    throw new LeftToStaff(`${only ? 'More than one' : 'No'} variant in Shopify has the SKU ${sku}.`);
  }
  return Promise.all(
    items.map(async ({ sku, quantity }) => ({
      variantId: lines.find((line) => line.sku === sku)?.variantId ?? (await search(sku)),
      quantity,
    })),
  );
}

/** Shares out the units over the lines that hold them, first to last. */
export function takenFrom<Held extends Units>(
  lines: readonly Held[],
  units: readonly Units[],
): [Held, number][] {
  const wanted = new Map(countBySku(units));
  const taken = lines.map((line): [Held, number] => {
    const count = Math.min(wanted.get(line.sku) ?? 0, line.quantity);
    wanted.set(line.sku, (wanted.get(line.sku) ?? 0) - count);
    return [line, count];
  });
  const [lacking] = [...wanted].find(([, count]) => count > 0) ?? [];
  if (lacking !== undefined) throw new LeftToStaff(`Shopify has too few of ${lacking} left on the order.`);
  return taken.filter(([, count]) => count > 0);
}
