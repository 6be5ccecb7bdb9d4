import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { openClusterShop } from '../driver';

const shop = openClusterShop({ env: { REDRESS_GATEWAY: 'sandbox' } }, 1);

it('the example publishes a complaint and hears its outcome', async () => {
  const env = {
    KAFKA_BROKERS: process.env.TEST_KAFKA_BROKERS,
    REDRESS_NAMESPACE: shop.deployment.namespace,
    REDRESS_URL: shop.deployment.url,
    REDRESS_TOKEN: await shop.deployment.tokenFor('service', 'example'),
  };
  const { stdout } = await promisify(execFile)(process.execPath, ['examples/complaint.mjs'], { env });
  expect(stdout).toMatch(/Case case_\w+ is resolved[^]*amount: 2900/);
});
