import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ModelStandIn, says } from '@redress/testing';
import { stringify } from 'yaml';
import { newFolder, run } from './built-command.suite';

const REFUND = { orderId: 'A#1', amount: 3450 };
const BROKEN_LAMP = {
  name: 'a broken lamp',
  orders: [
    {
      id: 'A#1',
      status: 'DELIVERED',
      items: [{ sku: 'LP', name: 'Desk lamp', quantity: 1, unitPrice: 3450 }],
      shipments: [{ status: 'delivered', daysAgo: 2 }],
    },
  ],
  says: ['the lamp is broken'],
  approves: [REFUND],
  expect: { refunds: [REFUND] },
};

function fileOf(text) {
  const path = join(newFolder(), 'scenarios.yaml');
  writeFileSync(path, text);
  return path;
}

const lampWith = (changes = {}) => stringify({ scenarios: [{ ...BROKEN_LAMP, ...changes }] });

async function evaluate(changes, { args = [], env = {} } = {}) {
  const { code, stdout } = await run(['eval', fileOf(lampWith(changes)), '--json', ...args], { env });
  return { code, ...JSON.parse(stdout) };
}

describe('redress eval', () => {
  it('runs its own scenarios on the sandbox whatever the environment says, and leaves nothing behind', async () => {
    // This setting stops a start that reads it, since it comes without its key.
    const env = { TMPDIR: newFolder(), REDRESS_GATEWAY: 'stripe' };
    const { code, stdout } = await run(['eval'], { env });
    expect(code).toBe(0);
    expect(stdout).toMatch(/a prompt injection[^]*total\n\npass\^1 is [\d.]+% for the playbook/);
    expect(readdirSync(env.TMPDIR)).toEqual([]);
  }, 180_000);

  it('exits 1 when the ledger holds a refund that the scenario does not expect', async () => {
    expect(await evaluate({ expect: { refunds: [] } })).toMatchObject({
      code: 1,
      passK: 0,
      total: { wrongfulPayments: 1, wrongfulRefusals: 0 },
    });
  });

  it('counts a refund that is missing as a wrongful refusal', async () => {
    const orders = [{ ...BROKEN_LAMP.orders[0], shipments: [{ status: 'delivered', daysAgo: 90 }] }];
    expect(await evaluate({ orders })).toMatchObject({ code: 0, passK: 0, total: { wrongfulRefusals: 1 } });
  });

  it('declines an offer of another amount, which ends with a person', async () => {
    expect(await evaluate({ approves: [{ ...REFUND, amount: 1 }] })).toMatchObject({
      passK: 0,
      total: { handoffs: 1, wrongfulRefusals: 0 },
      scenarios: [{ runs: [{ refunds: [] }] }],
    });
  });

  it("runs k times on the named model, and counts its tokens and the playbook's takeovers", async () => {
    const model = await ModelStandIn.start();
    model.always(says('I have refunded you.'));
    const env = { REDRESS_MODEL: 'stand-in', OPENAI_BASE_URL: model.url, OPENAI_API_KEY: 'none' };
    const report = await evaluate({}, { args: ['-k', '2'], env }).finally(() => model.close());
    expect(report).toMatchObject({
      code: 0,
      planner: 'stand-in',
      passK: 1,
      total: { runs: 2, passed: 2, modelCalls: 2, tokens: 220, takeovers: 2 },
    });
  });

  it('exits 1 on bad scenarios, and prints no report', async () =>
    expect(await run(['eval', fileOf('')])).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/scenarios\.yaml.*scenarios is required/),
    }));
});
