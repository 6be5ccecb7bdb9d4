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
