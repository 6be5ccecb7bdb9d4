// An order's lines, and the variants that a write-back adds to them.
import { Count, countBySku, Nested, type Units } from '@redress/contracts';
import { skuOf } from '@redress/shop-records';
import { Node, nodesOf, PAGE, pageOf, Words, type Nodes, type Page } from '@redress/shopify';
import { IsOptional } from 'class-validator';
import { LeftToStaff, type Writing } from './writing.client';

const MAX_LINES = 50;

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
