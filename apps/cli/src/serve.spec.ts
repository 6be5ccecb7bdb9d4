import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StripeStandIn } from '@redress/testing';
import { newFolder, run, start } from './built-command.suite';

describe('a folder that has been served with Stripe', () => {
  const data = newFolder();
  const serve = ['serve', '--data', data, '--port', '0'];

  async function startsWith(env) {
    const server = start(serve, env);
    await server.printed(/"serving"/);
    return (await server.stop()).code === 0;
  }

  beforeAll(async () => {
    const stripe = await StripeStandIn.start();
    const env = { REDRESS_GATEWAY: 'stripe', STRIPE_API_KEY: stripe.apiKey, STRIPE_API_URL: stripe.url };
    await startsWith(env).finally(() => stripe.close());
  });

  it('gets the sandbox only by name', async () => {
    expect(await run(serve)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^redress: .* Set REDRESS_GATEWAY=stripe .*REDRESS_GATEWAY=sandbox\.\n$/),
    });
    expect(await startsWith({ REDRESS_GATEWAY: 'sandbox' })).toBe(true);
  });

  it('still opens for a command that pays nothing', async () =>
    expect(await run(['policy', 'show', '--data', data])).toMatchObject({ code: 0 }));
});

/** Loaded before the command, this signals it as the line is written: sooner than any supervisor could. */
const SIGNAL_ON_SERVING = `
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (text, ...rest) => {
    if (String(text).includes('"serving"')) process.kill(process.pid, 'SIGTERM');
    return write(text, ...rest);
  };`;

it('stops in good order from the moment that it says it is serving', async () => {
  const preload = join(newFolder(), 'signal.cjs');
  writeFileSync(preload, SIGNAL_ON_SERVING);
  // With the sandbox, the line would queue behind the sandbox's own notice and come out later.
  const stripe = await StripeStandIn.start();
  const env = {
    REDRESS_GATEWAY: 'stripe',
    STRIPE_API_KEY: stripe.apiKey,
    STRIPE_API_URL: stripe.url,
    NODE_OPTIONS: `--require ${JSON.stringify(preload)}`,
  };
  const ended = run(['serve', '--data', newFolder(), '--port', '0'], { env });
  expect(await ended.finally(() => stripe.close())).toMatchObject({ code: 0 });
});
