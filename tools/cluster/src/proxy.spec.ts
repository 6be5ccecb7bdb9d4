import { SERVICES } from '@redress/contracts';
import { serveOnLoopback } from '@redress/testing';
import { freePort } from './ports';
import { ClusterProxy } from './proxy';

const UPSTREAMS = [...SERVICES, 'connectors', 'console'];

let url, proxy, standIns, origins;

beforeEach(async () => {
  const echo = (name) =>
    serveOnLoopback(async ({ url, body }) => ({ status: 200, body: { name, path: url.pathname, body } }));
  standIns = await Promise.all([...UPSTREAMS, 'second orders'].map(echo));
  origins = Object.fromEntries(UPSTREAMS.map((service, index) => [service, [standIns[index].url]]));
  proxy = new ClusterProxy(
    (service) => origins[service],
    () => '{"keys":[]}',
  );
  const port = await freePort();
  await proxy.listen(port);
  url = `http://127.0.0.1:${port}`;
});

afterEach(async () => {
  proxy.close();
  await Promise.all(standIns.map((standIn) => standIn.close()));
});

const ask = async (path, options) => (await fetch(url + path, options)).json();

it.each([
  ['/v1/cases/a%2Fb', 'customer'],
  ['/v1/orders/%23W1', 'orders'],
  ['/v1/products/hoodie', 'orders'],
  ['/v1/shop-actions', 'orders'],
  ['/v1/exceptions', 'policy'],
  ['/v1/webhooks/stripe', 'payments'],
  ['/v1/operations/shop', 'console'],
  ['/console/assets/a.js', 'console'],
  ['/', 'console'],
  ['/v1/webhook-endpoints', 'connectors'],
  ['/widget/redress.js', 'connectors'],
])('sends %s to %s unchanged', async (path, name) => {
  expect(await ask(path, { method: 'POST', body: ' {} ' })).toEqual({ name, path, body: ' {} ' });
});

it('takes replicas in turn', async () => {
  origins.orders.push(standIns.at(-1).url);
  const names = [(await ask('/v1/orders')).name, (await ask('/v1/orders')).name];
  expect(names.sort()).toEqual(['orders', 'second orders']);
});

it.each(['/metrics', '/v1/orders-of-others'])('does not route %s', async (path) => {
  expect(await ask(path)).toMatchObject({ status: 404 });
});

it('is ready only while every service is', async () => {
  expect(await ask('/health/ready')).toEqual({ status: 'ok' });
  origins.agent = [];
  expect(await ask('/health/ready')).toMatchObject({ status: 503, detail: expect.stringContaining('agent') });
});

it('says which service is down', async () => {
  origins.policy = [];
  origins.orders = [`http://127.0.0.1:${await freePort()}`];
  expect(await ask('/v1/rulebooks')).toMatchObject({
    status: 503,
    detail: expect.stringContaining('policy'),
  });
  expect(await ask('/v1/orders')).toMatchObject({ status: 502, detail: expect.stringContaining('orders') });
});
