import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '@redress/testing';
import { ROUTES, freePort, ok, openEmbeddedShop, type Environment } from '../driver';

const shop = openEmbeddedShop();

const WITHOUT_A_TOKEN = [
  'GET /v1/customer-sessions/keys',
  ...['codes', 'by-code', 'links', 'by-link'].map((last) => `POST /v1/customer-sessions/${last}`),
  'GET /v1/operations/sign-in',
  'GET /v1/operations/sign-in/start',
  'GET /v1/operations/sign-in/callback',
  'POST /v1/operations/sign-in/renewal',
  'POST /v1/operations/sign-in/end',
  'GET /health/live',
  'GET /health/ready',
  'POST /v1/webhooks/stripe',
  'POST /v1/shopify/webhooks',
];

async function refusalOf(folder: string, port: string, changes?: Environment): Promise<string> {
  const command = shop.deployment.run(['serve', '--data', folder, '--port', port], changes);
  await until('the command to end', () => command.hasEnded);
  expect(await command.exitCode).toBe(1);
  expect(command.stderr).not.toMatch(/^\s+at /m);
  return command.stderr;
}

const anotherFolder = () => join(shop.deployment.folder, 'another');

describe('redress serve', () => {
  it('serves the published API docs', async () => {
    const published = JSON.parse(readFileSync('docs/openapi.json', 'utf8'));
    expect(await ok(shop.withToken().get('/openapi.json'))).toEqual(published);
    expect(await ok(shop.withToken().get('/docs'))).toContain('Redress API');
  });

  it('has no route that the test of roles leaves out', async () => {
    const { paths } = await ok(shop.withToken().get<{ paths: object }>('/openapi.json'));
    const served = Object.entries(paths).flatMap(([route, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${route.replace(/\{\w+\}/g, 'x')}`),
    );
    const tested = ROUTES.map(([method, route]) => `${method} ${route}`);
    expect(served.sort()).toEqual([...tested, ...WITHOUT_A_TOKEN].sort());
  });

  it('refuses a folder that is being served, and leaves the first server be', async () => {
    expect(await refusalOf(shop.deployment.folder, await freePort())).toContain('already serving');
    expect((await shop.earbudsOnOffer()).conversation.offer.amount).toBe(8640);
  });

  it('refuses a port that is taken', async () => {
    const { port } = new URL(shop.deployment.url);
    expect(await refusalOf(anotherFolder(), port)).toContain(`Port ${port} is in use`);
  });

  it.each([
    [{ REDRESS_GATEWAY: 'paypal' }, 'REDRESS_GATEWAY must be one of sandbox, stripe'],
    [{ STRIPE_API_KEY: '' }, 'STRIPE_API_KEY must be set'],
    [{ STRIPE_API_URL: 'not a url' }, 'STRIPE_API_URL must be a URL'],
    [{ REDRESS_JWT_SECRET: 'short' }, 'REDRESS_JWT_SECRET must be at least 32 bytes'],
  ])('says what is wrong with %j', async (changes, message) => {
    expect(await refusalOf(anotherFolder(), await freePort(), changes)).toContain(message);
  });

  it('exits with 0 on SIGTERM, and an open offer can be taken after the restart', async () => {
    const { order, conversation } = await shop.earbudsOnOffer();
    expect(await shop.deployment.signal('SIGTERM')).toBe(0);
    await shop.deployment.start();
    await conversation.say('yes please');
    await order.becomes('REFUNDED');
    expect(order.paidBack).toEqual([8640]);
  });
});

describe('redress token', () => {
  it('prints only a token, which the server accepts', async () => {
    const command = shop.deployment.run([
      'token',
      '--data',
      shop.deployment.folder,
      '--role',
      'auditor',
      '--sub',
      'ada',
    ]);
    expect(await command.exitCode).toBe(0);
    expect(command.stdout).toMatch(/^[\w-]+\.[\w-]+\.[\w-]+\n$/);
    expect(await ok(shop.withToken(command.stdout.trim()).get('/v1/refunds'))).toHaveProperty('items');
  });

  it('lists the roles when given another', async () => {
    const command = shop.deployment.run([
      'token',
      '--data',
      shop.deployment.folder,
      '--role',
      'king',
      '--sub',
      'ada',
    ]);
    expect(await command.exitCode).toBe(1);
    expect(command.stderr).toContain('manager');
  });
});
