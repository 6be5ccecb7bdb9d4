// Follows docs/guides/events.md.
import { execFile } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { openEmbeddedShop } from '../driver';
import { newFolder } from '../scratch.suite';

const run = promisify(execFile);
const shop = openEmbeddedShop({
  env: { REDRESS_GATEWAY: 'sandbox', REDRESS_WEBHOOKS_ALLOW_PRIVATE: 'true' },
});
const cwd = newFolder();

beforeAll(async () => {
  const tarball = resolve((await run(process.execPath, ['tools/pack-sdk.mjs'])).stdout.trim());
  writeFileSync(join(cwd, 'package.json'), '{"type":"module"}');
  await run('npm', ['install', '--offline', '--no-audit', tarball], { cwd });
});

it('takes an outside service from the tarball to a heard outcome', async () => {
  copyFileSync('examples/outside-service/main.mjs', join(cwd, 'main.mjs'));
  const env = {
    REDRESS_URL: shop.deployment.url,
    SERVICE_TOKEN: await shop.deployment.tokenFor('service', 'shop'),
    MANAGER_TOKEN: await shop.deployment.tokenFor('manager', 'kim'),
  };
  const { stdout } = await run(process.execPath, ['main.mjs'], { cwd, env });
  expect(stdout).toMatch(/I can refund 30\.00 USD[^]*Heard: resolved, with a refund of 3000 USD/);
});

it('has types that stand alone, and that catch a wrong message or route', async () => {
  const source = `
    import { HttpClient, type InboundMessage, type OutboundMessage } from '@redress/sdk';
    export const amountIn = (message: OutboundMessage) => message.type === 'refund.updated' ? message.data.refund.amount : 0;
    const about = { specversion: '1.0', id: '1', source: '/shop' } as const;
    export const right: InboundMessage = { ...about, type: 'return.arrived', data: { orderId: 'o1' } };
    export const wrong: InboundMessage = { ...about, type: 'choice.picked', data: { orderId: 'o1' } };
    void new HttpClient('').call('GET /v1/cases/{id}', {});`;
  writeFileSync(join(cwd, 'typed.ts'), source);
  const tsc = [
    require.resolve('typescript/bin/tsc'),
    '--noEmit',
    '--strict',
    '--module',
    'node20',
    'typed.ts',
  ];
  const { stdout } = await run(process.execPath, tsc, { cwd }).catch((error) => error);
  expect(stdout.match(/^\S+\(\d+/gm)).toEqual(['typed.ts(6', 'typed.ts(7']);
});
