import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataFolder, EMPTY } from '@redress/event-store';
import { logsOn } from '@redress/history';
import { NOW } from '@redress/testing';
import { pino } from 'pino';
import { DirectoryReader } from './directory-reader';

const scratch = mkdtempSync(join(tmpdir(), 'redress-directory-'));
const folders = [];

afterAll(() => {
  for (const folder of folders) folder.close();
  rmSync(scratch, { recursive: true });
});

async function logWith(name) {
  const folder = new DataFolder(join(scratch, name));
  folders.push(folder);
  const { customer } = await logsOn((service) => folder.storageOf(service));
  const recorded = { type: 'ProfileRecorded', data: { personal: { name, email: `${name}@example.com` } } };
  await customer.log.append(`customer-${name}`, EMPTY, [recorded], {
    time: NOW,
    actor: 'service:shop',
    customerId: name,
  });
  return customer;
}

it('finds a customer whose profile took the place of a lost one in the log', async () => {
  const customer = { ...(await logWith('anna')) };
  const { signal: stopping } = new AbortController();
  const reader = new DirectoryReader({ customer }, { stopping }, pino({ level: 'silent' }));
  expect((await reader.find('anna', 1)).ids).toEqual(['anna']);
  Object.assign(customer, await logWith('zoe'));
  expect((await reader.find('zoe', 1)).ids).toEqual(['zoe']);
  expect((await reader.find('anna', 1)).ids).toEqual([]);
});

it('does not take an event of a damaged stream for a lost one', async () => {
  const customer = await logWith('ben');
  const { signal: stopping } = new AbortController();
  const reader = new DirectoryReader({ customer }, { stopping }, pino({ level: 'silent' }));
  await reader.find('ben', 1);
  jest.spyOn(customer.storage.events, 'readStream').mockResolvedValue([]);
  const opened = jest.spyOn(customer.log, 'open');
  expect((await reader.find('ben', 1)).ids).toEqual(['ben']);
  expect(opened).not.toHaveBeenCalled();
});
