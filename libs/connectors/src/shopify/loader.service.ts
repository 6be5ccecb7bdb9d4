import { itemsOfPages } from '@redress/api';
import { MAX_LINES, derivedId, totalOf } from '@redress/contracts';
import type { HttpClient } from '@redress/sdk';
import { causeOf } from '@redress/shop-records';
import {
  creditActionsIn,
  numberOf,
  orderOfPayment,
  paymentsIn,
  QueryFailed,
  unfailedRefundsOf,
  type ShopifyClient,
} from '@redress/shopify';
import { isRefused, unlessRefused, type PublicApi } from '../signing/public-api.client';
import { withoutExchangedLines } from './exchanged-lines.client';
import type { Resource } from './feed.mapper';
import { OrderRead, READ_ORDER, RESHIPMENT_TAG, type GraphOrder } from './graph-order.mapper';
import { ProductRead, READ_PRODUCT, factsOfProduct } from './graph-product.mapper';
import { paymentsOf, recordOfOrder } from './order-record.mapper';
import { putPayments } from './payments.client';
import type { SyncStore } from './sync.store';

const TRIES = 3;

/** Reads one record afresh from the shop, and states it to the services as any outside system would. */
export class Loader {
  private readonly failures = new Map<string, number>();

  constructor(
    private readonly shopify: ShopifyClient,
    private readonly api: PublicApi,
    private readonly store: SyncStore,
    private readonly assumeTransitDays?: number,
  ) {}

  /** A record that is at fault becomes a notice, and holds up no other. Any other failure is thrown. */
  async load(resource: Resource, gid: string): Promise<void> {
    const id = derivedId('notice', gid);
    let name = `${resource === 'orders' ? 'Order' : 'Product'} ${numberOf(gid)}`;
    try {
      if (resource === 'orders') {
        const order = await this.readOrder(gid);
        name = order ? `Order ${order.name}` : name;
        // A claim on a free order would be worth nothing, and so pass every cap.
        if (order && !order.tags.includes(RESHIPMENT_TAG))
          await this.putOrder(await withoutExchangedLines(this.shopify, order));
      } else {
        const body = factsOfProduct(await this.shopify.query(ProductRead, READ_PRODUCT, { id: gid }));
        name = `Product "${body.name}"`;
        await (
          await this.api.asShop()
        ).call('PUT /v1/products/{id}', { path: { id: `shopify_${numberOf(gid)}` }, body });
      }
      this.failures.delete(gid);
      await this.store.dismiss(id);
    } catch (error) {
      const isTheRecords = isRefused(error) || (error instanceof QueryFailed && this.hasFailedOften(gid));
      const cause = isTheRecords ? error.message : causeOf(error);
      await this.store.raise({
        id,
        kind: 'not_loaded',
        text: `${name} was not loaded: ${cause}`.slice(0, 1000),
      });
    }
  }

  private async readOrder(id: string, after?: string, linesRead = 0): Promise<GraphOrder | undefined> {
    const { order } = await this.shopify.query(OrderRead, READ_ORDER, { id, after });
    if (!order?.lineItems.pageInfo.hasNextPage) return order;
    const { nodes, pageInfo } = order.lineItems;
    // That is too long for an order already, and the mapping says so.
    if (linesRead + nodes.length > MAX_LINES) return order;
    const rest = await this.readOrder(id, pageInfo.endCursor, linesRead + nodes.length);
    if (rest?.updatedAt !== order.updatedAt)
      throw new Error(`Order ${order.name} changed while it was read.`);
    return { ...rest, lineItems: { ...rest.lineItems, nodes: [...nodes, ...rest.lineItems.nodes] } };
  }

  private async putOrder(order: GraphOrder): Promise<void> {
    const api = await this.api.asShop();
    const { items: known } = await api.call('GET /v1/payments', { query: { orderId: order.name } });
    const refunded = totalOf(unfailedRefundsOf(paymentsIn(order)));
    // An order keeps its customer when its address is corrected, and its refunds count even if the rest cannot be loaded.
    const owner = known.find(({ id }) => orderOfPayment(id) === numberOf(order.id))?.customerId;
    if (owner !== undefined) await putPayments(api, known, paymentsOf(order, owner), refunded);

    await this.reportUnknownCredits(api, order);
    const record = recordOfOrder(order, { assumeTransitDays: this.assumeTransitDays });
    if (!record) return;
    const { facts, profile } = record;
    const customerId = owner ?? facts.customerId;
    const isErased = await isErasedAt(api, customerId);
    const body = { ...facts, customerId, shippingAddress: isErased ? undefined : facts.shippingAddress };
    const query = { source: 'export', shopOrderId: numberOf(order.id) } as const;
    await api.call('PUT /v1/orders/{id}', { path: { id: order.name }, query, body });
    if (profile && !isErased && customerId === facts.customerId)
      await api.call('PUT /v1/customers/{id}', { path: { id: customerId }, body: profile });
    if (owner === undefined) await putPayments(api, known, paymentsOf(order, customerId), refunded);
  }

  /** Such a credit is no refund to Redress, so one that a restore has lost would go unseen. */
  private async reportUnknownCredits(api: HttpClient, order: GraphOrder): Promise<void> {
    for (const id of creditActionsIn(order)) {
      const action = await api.call('GET /v1/shop-actions/{id}', { path: { id } }).catch(unlessRefused);
      if (action && action.status !== 'refused') continue;
      const text = `Order ${order.name} has store credit from Redress that Redress does not count. Its goods could be made good again.`;
      await this.store.raise({ id: derivedId('notice', id), kind: 'unknown_credit', text });
    }
  }

  /** Shopify may fail over one record for good, which must not stop the feed. */
  private hasFailedOften(gid: string): boolean {
    const failures = (this.failures.get(gid) ?? 0) + 1;
    this.failures.set(gid, failures);
    return failures >= TRIES;
  }
}

/** Stating a customer again would undo their erasure. */
async function isErasedAt(api: HttpClient, id: string): Promise<boolean> {
  const erasures = itemsOfPages((cursor) =>
    api.call('GET /v1/customers/erasures', { query: { limit: 200, cursor } }),
  );
  for await (const { customerId } of erasures) if (customerId === id) return true;
  return false;
}
