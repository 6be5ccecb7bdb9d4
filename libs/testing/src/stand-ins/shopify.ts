import { createHmac } from 'node:crypto';
import { randomId, toMinorUnits } from '@redress/contracts';
import { serveOnLoopback, type Call, type JsonAnswer, type Loopback } from './loopback';
import { ShopifyOrder, connection, nextGid, shopifyTime } from './shopify-order';
import { writeResolvers } from './shopify-writes';

/** Building it takes seconds. */
let schema;

const THROTTLED = {
  errors: [{ message: 'Throttled', extensions: { code: 'THROTTLED' } }],
  extensions: {
    cost: { requestedQueryCost: 10, throttleStatus: { currentlyAvailable: 9, restoreRate: 100 } },
  },
};

/** The two filters that Redress searches by. */
function search(records, query?: string) {
  const [, since] = /updated_at:>='([^']+)'/.exec(query ?? '') ?? [];
  const [, before] = /created_at:<'([^']+)'/.exec(query ?? '') ?? [];
  return records
    .filter(({ updatedAt }) => !since || Date.parse(updatedAt) >= Date.parse(since))
    .filter(({ createdAt }) => !before || Date.parse(createdAt) < Date.parse(before));
}

const pageOf = (records, { query, sortKey, ...page }) =>
  connection(
    search(records, query).sort((a, b) =>
      sortKey === 'UPDATED_AT' ? a.updatedAt.localeCompare(b.updatedAt) : 0,
    ),
    page,
  );

/** A stand-in for one shop's Admin API, with books of its own. Shopify's schema checks every query and every answer. */
export class ShopifyStandIn {
  readonly shop = 'acme.myshopify.com';
  readonly clientSecret = randomId('shpss');
  readonly orders: ShopifyOrder[] = [];
  readonly products = [];
  readonly variants = [];
  readonly invoiced = new Set<ShopifyOrder>();
  readonly subscriptions = [];
  /** What the schema found wrong. */
  readonly errors: string[] = [];
  scopes = [
    'write_orders',
    'read_products',
    'read_all_orders',
    'write_order_edits',
    'write_returns',
    'write_draft_orders',
    'write_customers',
    'write_merchant_managed_fulfillment_orders',
  ];
  /** Every request with a number that this divides is throttled. */
  throttlesEvery = Infinity;
  isDown = false;
  currency = 'CHF';
  private requests = 0;
  private readonly tokens = new Set<string>();
  private readonly keys = new Map();
  private server!: Loopback;
  private execute;

  static async start(introspection: string): Promise<ShopifyStandIn> {
    const { buildClientSchema, graphql } = await import('graphql');
    schema ??= buildClientSchema(JSON.parse(introspection).data, { assumeValid: true });
    const shopify = new ShopifyStandIn();
    const rootValue = shopify.resolvers();
    shopify.execute = (source, variableValues, contextValue) =>
      graphql({ schema, source, variableValues, rootValue, contextValue });
    shopify.server = await serveOnLoopback((call) => shopify.answer(call));
    return shopify;
  }

  get env() {
    return {
      SHOPIFY_SHOP: this.shop,
      SHOPIFY_API_URL: this.server.url,
      SHOPIFY_CLIENT_ID: 'app',
      SHOPIFY_CLIENT_SECRET: this.clientSecret,
    };
  }

  close(): Promise<void> {
    return this.server.close();
  }

  sell(options?): ShopifyOrder {
    const order = new ShopifyOrder(options);
    this.orders.push(order);
    return order;
  }

  stock(title: string, sizes: Record<string, string>, prices: Record<string, string> = {}) {
    const variants = Object.entries(sizes).map(([sku, value]) => ({
      ...{
        id: nextGid('ProductVariant'),
        sku,
        displayName: `${title} - ${value}`,
        price: prices[sku] ?? '25.00',
        availableForSale: true,
      },
      selectedOptions: [{ name: 'Size', value }],
    }));
    const product = {
      id: nextGid('Product'),
      title,
      status: 'ACTIVE',
      updatedAt: shopifyTime(),
      variants: (page) => connection(variants, page),
    };
    this.products.push(product);
    this.variants.push(...variants);
    return product;
  }

  expireTokens(): void {
    this.tokens.clear();
  }

  /** A signed webhook, as the options of a `fetch` to the route. */
  webhook(topic: string, payload: object, secret = this.clientSecret) {
    const body = JSON.stringify(payload);
    const headers = {
      'content-type': 'application/json',
      'x-shopify-topic': topic,
      'x-shopify-shop-domain': this.shop,
      'x-shopify-hmac-sha256': createHmac('sha256', secret).update(body).digest('base64'),
    };
    return { method: 'POST', headers, body };
  }

  private async answer({ url, headers, body }: Call): Promise<JsonAnswer> {
    if (this.isDown) return { status: 503, body: {} };
    if (url.pathname === '/admin/oauth/access_token') {
      if (new URLSearchParams(body).get('client_secret') !== this.clientSecret)
        return { status: 400, body: {} };
      const access_token = randomId('shpat');
      this.tokens.add(access_token);
      return { status: 200, body: { access_token, expires_in: 86_399 } };
    }
    if (!this.tokens.has(String(headers['x-shopify-access-token']))) return { status: 401, body: {} };
    if ((this.requests += 1) % this.throttlesEvery === 0) return { status: 200, body: THROTTLED };
    const { query, variables } = JSON.parse(body);
    const call: { fault?: string } = {};
    const result = await this.execute(query, variables, call);
    this.errors.push(...(result.errors ?? []).map(String));
    if (call.fault === 'throttle') return { status: 200, body: THROTTLED };
    if (call.fault === 'error_before_commit') return { status: 500, body: {} };
    return { status: 200, body: result, lost: call.fault === 'reset_after_commit' };
  }

  private resolvers() {
    return {
      ...writeResolvers(this),
      shop: () => ({ currencyCode: this.currency }),
      currentAppInstallation: () => ({ accessScopes: this.scopes.map((handle) => ({ handle })) }),
      order: ({ id }) => this.orders.find((order) => order.id === id),
      orders: (args) => pageOf(this.orders, args),
      ordersCount: ({ query }) => ({ count: search(this.orders, query).length }),
      product: ({ id }) => this.products.find((product) => product.id === id),
      products: (args) => pageOf(this.products, args),
      productsCount: ({ query }) => ({ count: search(this.products, query).length }),
      webhookSubscriptions: (page) => connection(this.subscriptions, page),
      webhookSubscriptionCreate: ({ topic, webhookSubscription }) => {
        this.subscriptions.push({ topic, ...webhookSubscription });
        return { userErrors: [] };
      },
      refundCreate: ({ input }, call, { fieldNodes: [field], variableValues }) => {
        // Validation does not notice that the directive is missing.
        const directive = field.directives.find(({ name }) => name.value === 'idempotent');
        if (!directive) throw new Error('refundCreate needs @idempotent');
        return this.createRefund(input, variableValues[directive.arguments[0].value.name.value], call);
      },
    };
  }

  private createRefund(input, key, call) {
    const refusal = (message) => ({ userErrors: [{ message }] });
    const order = this.orders.find(({ id }) => id === input.orderId);
    if (!order) return refusal('Order does not exist');
    call.fault = order.faults.shift();
    if (call.fault && call.fault !== 'reset_after_commit') return refusal('The provider declined');
    const earlier = this.keys.get(key);
    if (earlier)
      return earlier.input === JSON.stringify(input)
        ? earlier.answer
        : refusal('IDEMPOTENCY_KEY_PARAMETER_MISMATCH');
    if (input.currency !== order.presentmentCurrencyCode)
      return refusal('Currency must be the presentment currency');
    const credit = input.refundMethods?.[0]?.storeCreditRefund.amount;
    const [{ amount: decimal, parentId, gateway, kind }] = input.transactions ?? [credit];
    const parent = order.books.find(({ id }) => id === parentId);
    if (!credit && (gateway !== parent?.gateway || kind !== 'REFUND')) return refusal('No such parent');
    const amount = toMinorUnits(decimal, input.currency);
    if (amount > order.refundable) return refusal('The amount is more than is refundable');
    const refund = credit
      ? order.credit(amount, input.note)
      : order.refund(amount, input.note, { parentTransaction: parent });
    const answer = { refund, userErrors: [] };
    this.keys.set(key, { input: JSON.stringify(input), answer });
    return answer;
  }
}
