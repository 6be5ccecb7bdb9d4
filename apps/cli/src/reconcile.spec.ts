import { join } from 'node:path';
import { until } from '@redress/testing';
import Sqlite from 'better-sqlite3';
import { SAMPLE, YESTERDAY, newFolder, run, serve, tokenOf } from './built-command.suite';

const TOMORROW = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
const reconcile = (...args) => run(['reconcile', '--from', YESTERDAY, '--to', TOMORROW, ...args]);

describe('redress reconcile, with the sandbox', () => {
  const data = newFolder();
  let server;

  beforeAll(async () => {
    await run(['import', SAMPLE, '--data', data, '--assume-delivered', YESTERDAY]);
    server = await serve(data);
    const { customerId } = await server.call('/v1/orders/%23A2');
    const token = await tokenOf(data, 'customer', customerId);
    const post = async (path, body) => {
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
      return (await fetch(server.url + path, { method: 'POST', headers, body: JSON.stringify(body) })).json();
    };
    const { id } = await post('/v1/cases', { reason: 'CANCEL', orderId: '#A2' });
    const offer = await until('the offer', async () => (await server.call(`/v1/cases/${id}`)).offer);
    await post(`/v1/cases/${id}/consent`, { ...offer, offerId: offer.id, decision: 'approve' });
    await until(
      'the refund',
      async () => (await server.call('/v1/refunds?orderId=%23A2')).items[0]?.gatewayId,
    );
  });

  it('agrees, from the folder and through the server alike', async () => {
    const direct = await reconcile('--data', data);
    expect(direct).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Compared 1 refund with the sandbox'),
    });
    expect(direct.stdout).toContain('ledger 25.40 USD, gateway 25.40 USD');
    expect(await reconcile('--data', data, '--url', server.url)).toEqual(direct);
  });

  it('has no webhook route to offer', async () => {
    expect(await server.call('/v1/webhooks/stripe', {})).toMatchObject({ status: 404 });
  });

  it('exits 1 and names a refund that the gateway has lost', async () => {
    await server.stop();
    new Sqlite(join(data, 'payments.sqlite')).exec('DELETE FROM sandbox_books').close();
    const { code, stdout } = await reconcile('--data', data);
    expect(code).toBe(1);
    expect(stdout).toMatch(/Missing at the gateway: payment .+, order #A2/);
  });

  it.each([
    [['--from', '2026-02-30'], 'a real date'],
    [['--url', 'localhost:3000'], 'must start with http://'],
    [['--url', 'http://127.0.0.1:9', '--data', join(data, 'typo')], 'holds no secret'],
    [['--from', '2020-01-01'], 'at most 31 days'],
    [['--data', join(data, 'typo')], 'not a Redress data folder'],
  ])('refuses %j', async (args, cause) => {
    expect(await reconcile('--data', data, ...args)).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});
