import { ListOf, Nested } from '@redress/contracts';
import { Node, nodesOf, type Nodes, type ShopifyClient } from '@redress/shopify';
import { IsOptional } from 'class-validator';
import type { GraphOrder } from './graph-order.mapper';

const READ_EXCHANGES = `query ($id: ID!) {
  order(id: $id) { returns(first: 10) { nodes { exchangeLineItems(first: 25) { nodes { lineItems { id } } } } } }
}`;

class Exchanged {
  @IsOptional() @ListOf(Node) lineItems: Node[] = [];
}

class Return {
  @Nested(nodesOf(Exchanged)) exchangeLineItems!: Nodes<Exchanged>;
}

class WithReturns {
  @Nested(nodesOf(Return)) returns!: Nodes<Return>;
}

class ExchangesRead {
  @Nested(WithReturns) order!: WithReturns;
}

/** Shopify adds an exchange's goods to the order, beside those that came back. Counting both would make one purchase two. */
export async function withoutExchangedLines(shopify: ShopifyClient, order: GraphOrder): Promise<GraphOrder> {
  if (order.returnStatus === 'NO_RETURN') return order;
  const { returns } = (await shopify.query(ExchangesRead, READ_EXCHANGES, { id: order.id })).order;
  const added = returns.nodes
    .flatMap(({ exchangeLineItems }) => exchangeLineItems.nodes)
    .flatMap(({ lineItems }) => lineItems.map(({ id }) => id));
  // As removed lines, they leave the totals too.
  const lines = order.lineItems.nodes.map((line) =>
    added.includes(line.id) ? { ...line, currentQuantity: 0 } : line,
  );
  const fulfillments = order.fulfillments.flatMap((parcel) => {
    const nodes = parcel.fulfillmentLineItems.nodes.filter(({ lineItem }) => !added.includes(lineItem.id));
    return nodes.length > 0
      ? { ...parcel, fulfillmentLineItems: { ...parcel.fulfillmentLineItems, nodes } }
      : [];
  });
  return { ...order, fulfillments, lineItems: { ...order.lineItems, nodes: lines } };
}
