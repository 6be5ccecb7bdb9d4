import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataFolder, systemClock } from '@redress/event-store';
import { StripeStandIn } from '@redress/testing';
import { pino } from 'pino';
import { conforms } from './conformance.suite';
import { SandboxGateway } from './sandbox/sandbox.gateway';
import { StripeGateway } from './stripe/stripe.gateway';

const logger = pino({ level: 'silent' });

conforms('sandbox', async () => {
  const path = mkdtempSync(join(tmpdir(), 'redress-'));
  const folder = new DataFolder(path);
  return {
    gateway: await SandboxGateway.open(await folder.storageOf('payments'), systemClock, '5 days'),
    payment: 'ch_1',
    losingReply: 'ch_2_reply_lost',
    close() {
      folder.close();
      rmSync(path, { recursive: true });
    },
  };
});

conforms('stripe', async () => {
  const stripe = await StripeStandIn.start();
  const [first, second] = [1, 2].map(() => stripe.capture({ amount: 10_000, currency: 'USD' }));
  second.failNext('reset_after_commit');
  const config = { apiKey: stripe.apiKey, origin: new URL(stripe.url), settlementTime: '5 days' };
  return {
    gateway: new StripeGateway(config, logger),
    payment: first.id,
    losingReply: second.id,
    close: () => stripe.close(),
  };
});
