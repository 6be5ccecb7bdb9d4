import { DataFolder } from '@redress/event-store';
import { withLogs } from '@redress/history';
import { newFolder } from './built-command.suite';
import { erase } from './erase';

const where = { data: newFolder() };

beforeAll(() => new DataFolder(where.data).close());

it('finishes an erasure that failed midway, and can then be repeated', async () => {
  await withLogs(where, async (runtimes) => {
    for (const { keyring } of Object.values(runtimes)) await keyring.seal('ada', 'Lovelace');
    await runtimes.customer.keyring.erase('ada', { by: 'kim', at: '2026-01-01T00:00:00.000Z' });
  });
  expect(await erase('ada', 'dana', where)).toContain('the keys in orders, policy, payments, agent.');
  expect(await erase('ada', 'noor', where)).toContain('ada was already erased, by dana');
});

it('refuses an id that no service knows', () =>
  expect(erase('nobody', 'dana', where)).rejects.toThrow('No service has a key for the customer nobody.'));
