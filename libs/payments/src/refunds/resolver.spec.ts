import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataFolder, Runtime, systemClock } from '@redress/event-store';
import { pino } from 'pino';
import { outcome, recorded, request, send, terms } from '../charges/charge.suite';
import { Charges } from '../charges/charges.store';
import { paymentsEvents } from '../events';
import { Obstructed } from '../gateways/gateway';
import { Gateways } from '../gateways/gateways';
import { escalated, holdFor } from './attempts';
import { Resolver } from './resolver.service';

const cause = { actor: 'manager:kim' };
let path, folder;

beforeEach(() => {
  path = mkdtempSync(join(tmpdir(), 'redress-'));
  folder = new DataFolder(path);
});

afterEach(() => {
  folder.close();
  rmSync(path, { recursive: true });
});

const escalate = ({ entries }) => [escalated(entries.get('r1'), 'outcome_unknown')];
const hold = ({ entries }) => holdFor(entries.get('r1'), 'payment_not_found');
const missing = new Obstructed('payment_not_found', 'No such payment');
const statusOf = ({ entries }) => entries.get('r1').refund.status;

async function after(...steps) {
  const runtime = new Runtime(
    paymentsEvents,
    await folder.storageOf('payments'),
    systemClock,
    pino({ level: 'silent' }),
  );
  const charges = new Charges(runtime);
  for (const step of [recorded(), request(), ...steps]) await charges.decide('ch_o1', cause, step);
  await runtime.readModel.catchUp();
  const read = jest.fn().mockResolvedValue({ refunds: [], disputed: false });
  const resolver = new Resolver(charges, new Gateways({ read, terms, holds: () => true }));
  return { charges, read, confirm: () => resolver.confirmUnpaid('r1', cause) };
}

it.each([new Error('no answer'), missing])(
  'answers 502 and leaves a refund in doubt until the gateway can be read: %s',
  async (error) => {
    const { charges, read, confirm } = await after(send(), outcome('unknown'), hold, escalate);
    read.mockRejectedValueOnce(error);
    await expect(confirm()).rejects.toMatchObject({ status: 502, code: 'gateway_unavailable' });
    expect(statusOf(await charges.load('ch_o1'))).toBe('unknown');
    expect(statusOf(await confirm())).toBe('failed');
  },
);

it('ends a refund that was never sent, on a payment that the gateway does not show', async () => {
  const { read, confirm } = await after(hold);
  read.mockRejectedValue(missing);
  expect(statusOf(await confirm())).toBe('failed');
});

it('does not end a refund that only waits for the right key', async () => {
  const { read, confirm } = await after(hold);
  read.mockRejectedValue(new Obstructed('key_refused', 'Wrong key'));
  await expect(confirm()).rejects.toMatchObject({ status: 502 });
});

it('does not end a held refund whose call was cut short', async () => {
  const { read, confirm } = await after(send(), hold);
  read.mockRejectedValueOnce(missing);
  await expect(confirm()).rejects.toMatchObject({ status: 502 });
  await expect(confirm()).rejects.toThrow('not waiting for a person');
});
