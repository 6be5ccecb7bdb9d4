import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cachedFolder } from './cache';
import { LOOPBACK, freePort } from './ports';
import { runProgram } from './program';
import { ServerProcess } from './server-process';

const VERSION = 'v0.203.0';

export interface StripeMock {
  url: string;
  stop(): Promise<void>;
}

/** Stripe's own mock, which checks each request against Stripe's OpenAPI document. It keeps no state. */
export async function startStripeMock(): Promise<StripeMock> {
  const bin = await cachedFolder(`stripe-mock-${VERSION}`, 'stripe-mock', (folder) =>
    runProgram('go', ['install', `github.com/stripe/stripe-mock@${VERSION}`], {
      env: { ...process.env, GOBIN: folder, CGO_ENABLED: '0' },
      remedy: 'stripe-mock is built with Go 1.22 or later (https://go.dev/doc/install).',
    }),
  );
  const address = `${LOOPBACK}:${await freePort()}`;
  const logs = await mkdtemp(join(tmpdir(), 'redress-stripe-mock-'));
  const server = new ServerProcess({
    name: 'stripe-mock',
    program: join(bin, 'stripe-mock'),
    // Both addresses are named, since its defaults bind every interface.
    args: ['-http-addr', address, '-https-addr', `${LOOPBACK}:${await freePort()}`],
    logFile: join(logs, 'stripe-mock.log'),
    isReady: (log) => log.includes('Listening for HTTP'),
  });
  await server.start();
  return {
    url: `http://${address}`,
    async stop() {
      await server.end('SIGTERM');
      await rm(logs, { recursive: true });
    },
  };
}
