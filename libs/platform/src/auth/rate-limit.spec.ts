import { SECOND } from '@redress/contracts';
import { Settings } from '../config/settings';
import { RateLimit } from './rate-limit';

const ines = { role: 'customer', sub: 'ines' } as const;
let limit;

beforeEach(() => {
  jest.useFakeTimers();
  const settings = new Settings({ REDRESS_WRITES_PER_MINUTE: '2', REDRESS_READS_PER_MINUTE: '3' });
  limit = new RateLimit(settings);
});
afterEach(() => jest.useRealTimers());

async function admitted(caller, method, tries = 5) {
  for (let count = 0; count < tries; count++) {
    try {
      await limit.admit(caller, method);
    } catch {
      return count;
    }
  }
  return tries;
}

it('lets a customer who has used up their writes go on reading', async () => {
  expect([await admitted(ines, 'POST'), await admitted(ines, 'GET')]).toEqual([2, 3]);
});

it("counts each customer, and each customer's agent, apart", async () => {
  const callers = [ines, { ...ines, sub: 'noor' }, { ...ines, role: 'agent' }];
  expect(await Promise.all(callers.map((caller) => admitted(caller, 'POST')))).toEqual([2, 2, 2]);
});

it.each(['service', 'manager', 'operator', 'auditor'])('does not limit the role %s', async (role) => {
  expect(await admitted({ role, sub: 'x' }, 'PUT')).toBe(5);
});

it('says how long to wait, and admits the customer after that', async () => {
  await admitted(ines, 'POST');
  jest.advanceTimersByTime(45 * SECOND);
  await expect(limit.admit(ines, 'POST')).rejects.toThrow(
    expect.objectContaining({ status: 429, headers: { 'retry-after': '15' } }),
  );
  jest.advanceTimersByTime(15 * SECOND);
  expect(await admitted(ines, 'POST')).toBe(2);
});

it('begins a new minute when the clock is set back', async () => {
  await admitted(ines, 'POST');
  jest.setSystemTime(Date.now() - 3600 * SECOND);
  expect(await admitted(ines, 'POST')).toBe(2);
  await expect(limit.admit(ines, 'POST')).rejects.toThrow(
    expect.objectContaining({ headers: { 'retry-after': '60' } }),
  );
});
