// Plays one refund through the public API of a deployment whose gateway is the sandbox:
//   node deploy/smoke.mjs URL TOKEN_COMMAND...
// The command is run with `--role` and `--sub` added, and must print a token.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
const TOTAL = 8640;

const [url, tokenCommand, ...tokenArguments] = process.argv.slice(2);
if (!tokenCommand) {
  console.error('Usage: node deploy/smoke.mjs URL TOKEN_COMMAND...');
  process.exit(2);
}

function signIn(role, sub) {
  const claims = ['--role', role, '--sub', sub];
  const token = execFileSync(tokenCommand, [...tokenArguments, ...claims], { encoding: 'utf8' }).trim();
  return async (method, path, body) => {
    const response = await fetch(new URL(path, url), {
      method,
      headers: { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const text = await response.text();
    assert(response.ok, `${method} ${path} answered ${response.status}: ${text}`);
    return text && JSON.parse(text);
  };
}

async function until(expectation, read, holds) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const seen = await read();
    if (holds(seen)) return seen;
    assert(Date.now() < deadline, `Expected ${expectation}, and last saw ${JSON.stringify(seen)}`);
    await sleep(200);
  }
}

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

const run = randomUUID().slice(0, 8);
const customerId = `smoke-${run}`;
const orderId = `#smoke/${run}`; // a proxy that decodes paths loses this order
const orderPath = `/v1/orders/${encodeURIComponent(orderId)}`;

const shop = signIn('service', 'smoke');
const customer = signIn('customer', customerId);
const auditor = signIn('auditor', 'smoke');

await auditor('GET', '/v1/rulebooks/current');
await shop('PUT', `/v1/customers/${customerId}`, { name: 'Smoke Test', email: `${customerId}@example.com` });
await shop('PUT', orderPath, {
  customerId,
  currency: 'USD',
  placedAt: daysAgo(5),
  status: 'DELIVERED',
  items: [{ sku: 'EARBUDS-01', name: 'Wireless Earbuds', quantity: 1, unitPrice: 7900 }],
  shipping: { method: 'standard', fee: 740 },
  discount: 0,
  tax: 0,
  total: TOTAL,
  shipments: [{ id: run, kind: 'original', events: [{ status: 'delivered', at: daysAgo(3) }] }],
});
await shop('PUT', `/v1/payments/smoke-${run}`, {
  customerId,
  orderId,
  amount: TOTAL,
  currency: 'USD',
  capturedAt: daysAgo(5),
  description: 'Smoke test',
});

const { id } = await customer('POST', '/v1/cases', { reason: 'DEFECTIVE', orderId });
const answered = await until(
  'an answer',
  () => customer('GET', `/v1/cases/${id}`),
  ({ status }) => status !== 'working',
);
const { offer } = answered;
assert(offer?.amount === TOTAL, `Expected an offer of ${TOTAL}, and saw ${JSON.stringify(answered)}`);

await customer('POST', `/v1/cases/${id}/consent`, {
  offerId: offer.id,
  decision: 'approve',
  orderId,
  amount: offer.amount,
  currency: offer.currency,
});
await until(
  'a resolved case',
  () => customer('GET', `/v1/cases/${id}`),
  ({ status }) => status === 'resolved',
);
await until(
  'a refunded order',
  () => customer('GET', orderPath),
  ({ status }) => status === 'REFUNDED',
);
const { items } = await until(
  'a refund that succeeded',
  () => auditor('GET', `/v1/refunds?${new URLSearchParams({ orderId })}`),
  (page) => page.items.some(({ status }) => status === 'succeeded'),
);
assert.deepEqual(
  items.map(({ amount }) => amount),
  [TOTAL],
);
console.log(`Order ${orderId} was refunded once, as ${items[0].gatewayId}.`);
