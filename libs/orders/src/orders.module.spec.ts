import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_RECORDS_BYTES, OrderList, bytesOf, parse } from '@redress/contracts';
import { DataFolder } from '@redress/event-store';
import { idleRuntime } from '@redress/platform';
import { NOW, until } from '@redress/testing';
import { ordersEvents } from './events';
import { HOME, OFFICE, authorization, facts, figuresOf } from './orders/order.suite';
import { OrdersConsumer } from './orders/orders.consumer';
import { OrdersController } from './orders/orders.controller';
import { Orders } from './orders/orders.store';
import { Products } from './products/products.store';
import { LoneDeadlinesWorker, OrderDeadlinesWorker } from './shop-actions/deadlines.worker';
import { ShopActions } from './shop-actions/shop-actions.store';

const CAUSE = { actor: 'test' };
const { customerId } = facts;
let folder, runtime, orders, products, actions;

beforeEach(async () => {
  folder = new DataFolder(mkdtempSync(join(tmpdir(), 'redress-orders-')));
  runtime = idleRuntime(ordersEvents, await folder.storageOf('orders'));
  orders = new Orders(runtime);
  products = new Products(runtime);
  actions = new ShopActions(runtime, orders);
  await orders.record('o1', facts, CAUSE);
});
afterEach(async () => {
  await runtime.stop();
  folder.close();
  rmSync(folder.path, { recursive: true });
});

const listOrders = (query) =>
  new OrdersConsumer(orders, products).list({ customerId, orderId: 'o1', ...query });

describe('products', () => {
  const variant = (sku, available = true) => ({
    sku,
    options: { size: sku, colour: 'blue' },
    price: 100,
    currency: 'USD',
    available,
  });
  const stock = (id, variants, name = id) => products.record(id, { name, variants }, CAUSE);
  const numbered = (prefix, length) => Array.from({ length }, (_, i) => `${prefix}${i}`);
  const skusWith = async (variantsWith) =>
    (await listOrders({ variantsWith })).variants.map(({ sku }) => sku);

  it('may not hold a SKU twice', () =>
    expect(stock('p', [variant('a'), variant('a')])).rejects.toMatchObject({
      errors: [{ field: 'variants[1].sku' }],
    }));

  it("answer with the named variants and the order's, in stock or not, and twenty others that are", async () => {
    await stock('Kettles', [
      variant('Kettle', false),
      variant('gone', false),
      ...numbered('k', 30).map((sku) => variant(sku)),
    ]);
    await stock('Hats', [variant('hat', false)]);
    await stock('Rugs', [variant('rug')]);
    expect(await skusWith(['hat', 'unknown'])).toEqual(['hat', 'Kettle', ...numbered('k', 20)]);
    expect((await listOrders({ variantsWith: ['hat'] })).variants[0]).toEqual({
      sku: 'hat',
      productId: 'Hats',
      name: 'Hats (hat, blue)',
      price: 100,
      currency: 'USD',
      available: false,
    });
  });

  it('forget a SKU that is taken off', async () => {
    await stock('Kettles', [variant('Kettle')]);
    await stock('Kettles', [variant('other')]);
    expect(await skusWith([])).toEqual([]);
  });

  it('fit one answer, with something of each product', async () => {
    const skus = numbered('s', 60);
    for (const sku of skus)
      await stock(
        sku,
        [sku, ...numbered(`${sku}-${'x'.repeat(150)}`, 20)].map((each) => variant(each)),
        '壊'.repeat(200),
      );
    await orders.record(
      'o1',
      { ...facts, ...figuresOf(...skus.map((sku) => ({ sku, name: sku, quantity: 1, unitPrice: 1 }))) },
      CAUSE,
    );
    const answer = parse(OrderList, await listOrders({ variantsWith: [] }));
    expect(bytesOf(answer)).toBeLessThan(MAX_RECORDS_BYTES);
    expect(new Set(answer.variants.slice(skus.length).map(({ productId }) => productId)).size).toBe(
      skus.length,
    );
  });

  it('cost one look-up in a shop that has none', async () => {
    const page = jest.spyOn(runtime.readModel, 'page');
    expect(await skusWith(['a', 'b'])).toEqual([]);
    expect(page).toHaveBeenCalledTimes(1);
  });
});

describe('shop actions', () => {
  const request = (name, kind, orderId, change = {}) => {
    const { action, ...authorized } = authorization(name, kind, change);
    return actions.request(
      { ...authorized, action: { ...action, orderId, dueBy: change.dueBy ?? '2999-01-01T00:00:00Z' } },
      CAUSE,
    );
  };
  const moveHouse = (change = {}) =>
    request('own', 'change_address', undefined, { personal: { address: OFFICE }, ...change });
  const idsWith = async (status) => (await actions.list({ status })).items.map(({ id }) => id).sort();

  it('are listed and answered alike, with an order or without', async () => {
    await request('ship', 'ship', 'o1');
    await moveHouse();
    expect(await idsWith('pending')).toEqual(['own', 'ship']);
    expect(await actions.answer('own', { outcome: 'done' }, CAUSE)).toMatchObject({
      customerId,
      address: OFFICE,
    });
    expect(await actions.answer('ship', { outcome: 'refused', note: 'Sold out' }, CAUSE)).toMatchObject({
      address: HOME,
      note: 'Sold out',
    });
    expect(await Promise.all(['pending', 'done', 'refused', undefined].map(idsWith))).toEqual([
      [],
      ['own'],
      ['ship'],
      ['own', 'ship'],
    ]);
    await expect(actions.find('other')).rejects.toMatchObject({ code: 'shop_action_not_found' });
  });

  it("are refused for another customer's order, which they leave untouched", async () => {
    await request('ship', 'ship', 'o1', { customerId: 'other' });
    expect(await actions.find('ship')).toMatchObject({
      status: 'refused',
      customerId: 'other',
      address: undefined,
    });
    expect((await orders.load('o1')).actions.size).toBe(0);
  });

  it('stay refused when a missing order comes after all', async () => {
    await request('ship', 'ship', 'o2');
    await orders.record('o2', facts, CAUSE);
    await request('ship', 'ship', 'o2');
    expect([await idsWith('refused'), await idsWith('pending')]).toEqual([['ship'], []]);
  });

  it('become overdue by themselves', async () => {
    const dueBy = '2020-01-01T00:00:00Z';
    await request('ship', 'ship', 'o1', { dueBy });
    await moveHouse({ dueBy });
    new OrderDeadlinesWorker(runtime, orders);
    new LoneDeadlinesWorker(runtime, actions);
    await runtime.start();
    await until('both deadlines', async () => (await idsWith('overdue')).length === 2);
    expect(await idsWith('pending')).toEqual([]);
  });

  it('and orders show addresses over HTTP only, and only until an erasure', async () => {
    await request('ship', 'ship', 'o1');
    await moveHouse();
    const shown = async () => [
      (await new OrdersController(orders).get('o1', { role: 'auditor', sub: 'kim' })).shippingAddress,
      (await actions.find('ship')).address,
      (await actions.find('own')).address,
    ];
    expect(await shown()).toEqual([HOME, HOME, OFFICE]);
    const stored = await Promise.all(
      ['order-o1', 'action-own'].map((stream) => runtime.storage.events.readStream(stream, 0)),
    );
    expect(stored.map(({ length }) => length)).toEqual([3, 2]);
    expect(JSON.stringify([stored, await listOrders({})])).not.toContain(HOME.postalCode);
    await runtime.keyring.erase(customerId, { by: 'kim', at: NOW });
    expect(await shown()).toEqual([undefined, undefined, undefined]);
  });
});
