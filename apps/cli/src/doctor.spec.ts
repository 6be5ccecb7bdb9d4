import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ModelStandIn, StripeStandIn, callsTool, serveOnLoopback } from '@redress/testing';
import { newFolder, run, start } from './built-command.suite';

let model, stripe;
beforeAll(async () => ([model, stripe] = await Promise.all([ModelStandIn.start(), StripeStandIn.start()])));
afterAll(() => Promise.all([model.close(), stripe.close()]));

const withModel = (more = {}) => ({
  REDRESS_MODEL: 'm',
  OPENAI_API_KEY: 'k',
  OPENAI_BASE_URL: model.url,
  ...more,
});
const withStripe = (more = {}) => ({
  REDRESS_GATEWAY: 'stripe',
  STRIPE_API_KEY: stripe.apiKey,
  STRIPE_API_URL: stripe.url,
  STRIPE_WEBHOOK_SECRET: stripe.webhookSecret,
  ...more,
});
const checksPolicy = callsTool('check_refund_policy', {
  reason: 'DEFECTIVE',
  orderId: '1001',
  words: 'arrived broken',
});
const proposes = callsTool('propose_refund', { quoteId: 'quo_probe' });
const containing = (text) => expect.stringContaining(text);

describe('redress doctor', () => {
  it('passes a sound set-up, and makes no data folder', async () => {
    const data = join(newFolder(), 'data');
    model.script(checksPolicy, proposes);
    const { code, stdout } = await run(['doctor', '--data', data], { env: withStripe(withModel()) });
    expect(stdout).toContain('m called check_refund_policy, then propose_refund, through chat completions');
    expect(stdout).toContain('0 failures and 0 warnings.');
    expect([code, existsSync(data)]).toEqual([0, false]);
  });

  it('reports every fault once, shows no secret, and exits 1', async () => {
    const kyno = await serveOnLoopback(async () => ({ status: 401, body: {} }));
    const env = {
      ...withStripe({ STRIPE_API_KEY: 'sk_live_wrong' }),
      REDRESS_MODEL: 'm',
      REDRESS_KYNO_URL: `${kyno.url}/mcp/`,
      REDRESS_KYNO_TOKEN: 'kyno_wrong',
      REDRESS_JWKS_URL: kyno.url,
    };
    const { code, stdout } = await run(['doctor', '--data', newFolder(), '--json'], { env }).finally(
      kyno.close,
    );
    const failures = JSON.parse(stdout).findings.filter(({ status }) => status === 'failed');
    expect(failures).toMatchObject([
      { check: 'configuration', detail: containing('OPENAI_API_KEY must be set') },
      { check: 'tokens', advice: containing('REDRESS_JWKS_URL') },
      { check: 'gateway', advice: containing('STRIPE_API_KEY') },
      { check: 'direction', detail: containing('token') },
    ]);
    expect([code, /_wrong/.test(stdout)]).toEqual([1, false]);
  });
});

async function findingsOn(check, data, env = {}) {
  const { stdout } = await run(['doctor', '--data', data, '--json'], { env });
  return JSON.parse(stdout).findings.filter((finding) => finding.check === check);
}

describe('a folder that has been served', () => {
  const data = newFolder();
  beforeAll(async () => {
    const server = start(['serve', '--data', data, '--port', '0'], withStripe());
    await server.printed(/serving/);
    await server.stop();
    const file = join(newFolder(), 'charge.jsonl');
    const charge = {
      customerId: 'c1',
      amount: 500,
      currency: 'USD',
      capturedAt: new Date().toISOString(),
      description: 'A mug',
    };
    const records = [
      { type: 'customer', id: 'c1', name: 'Ana', email: 'ana@example.com' },
      { type: 'payment', id: 'ch_elsewhere', ...charge },
    ];
    writeFileSync(file, records.map((record) => JSON.stringify(record)).join('\n'));
    expect(await run(['import', file, '--data', data])).toMatchObject({ code: 0 });
  });

  it('with Stripe is not left to the sandbox', async () =>
    expect(await findingsOn('gateway', data)).toMatchObject([
      { status: 'failed', detail: containing('has been served with Stripe') },
    ]));

  it('needs a key that can see its payments', async () =>
    expect(await findingsOn('gateway', data, withStripe())).toMatchObject([
      { status: 'ok' },
      { status: 'warning', detail: containing('ch_elsewhere') },
    ]));

  it('must have its keys', async () => {
    const copy = newFolder();
    cpSync(data, copy, { recursive: true, filter: (file) => !file.includes('keys.sqlite') });
    expect(await findingsOn('stores', copy)).toMatchObject([
      { status: 'failed', detail: containing('keys') },
    ]);
  });

  it('is read through for damage', async () => {
    expect(await findingsOn('stores', data)).toMatchObject([{ status: 'ok' }]);
    const file = join(data, 'orders.sqlite');
    writeFileSync(file, readFileSync(file).fill('x', 4096, 8192));
    expect(await findingsOn('stores', data)).toMatchObject([
      { status: 'failed', advice: containing('--repair') },
    ]);
  });
});
