import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { paymentsEvents } from '@redress/contracts';
import { DataFolder, Runtime, systemClock } from '@redress/event-store';
import { pino } from 'pino';
import { outcome, recorded, request, send, terms } from '../charges/charge.suite';
import { Charges } from '../charges/charges.store';
import { escalated } from './attempts';
import { Resolver } from './resolver.client';

const cause = { actor: 'manager:kim' };
const path = mkdtempSync(join(tmpdir(), 'redress-'));
const folder = new DataFolder(path);

afterAll(() => {
  folder.close();
  rmSync(path, { recursive: true });
});

it('answers 502 and leaves a refund in doubt until the gateway can be read', async () => {
  const storage = await folder.storageOf('payments');
  const runtime = new Runtime(paymentsEvents, storage, systemClock, pino({ level: 'silent' }));
  const charges = new Charges(runtime);
  const escalate = ({ entries }) => [escalated(entries.get('r1'), 'outcome_unknown')];
  for (const step of [recorded(), request(), send(), outcome('unknown'), escalate])
    await charges.decide('ch_o1', cause, step);
  await runtime.listings.catchUp();
  const read = jest.fn().mockResolvedValue({ refunds: [], disputed: false });
  const resolver = new Resolver(charges, { read, terms });
  const statusOf = ({ entries }) => entries.get('r1').refund.status;

  read.mockRejectedValueOnce(new Error('no answer'));
  await expect(resolver.confirmUnpaid('r1', cause)).rejects.toMatchObject({
    status: 502,
    code: 'gateway_unavailable',
  });
  expect(statusOf(await charges.load('ch_o1'))).toBe('unknown');
  expect(statusOf(await resolver.confirmUnpaid('r1', cause))).toBe('failed');
});
