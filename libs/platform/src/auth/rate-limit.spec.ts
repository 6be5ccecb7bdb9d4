import { SECOND, plus } from '@redress/contracts';
import { Settings } from '../config/settings';
import { RateLimit } from './rate-limit';

const ines = { role: 'customer', sub: 'ines' } as const;
let now, limit;

beforeEach(() => {
  now = '2026-09-04T10:00:00Z';
  const settings = new Settings({ REDRESS_WRITES_PER_MINUTE: '2', REDRESS_READS_PER_MINUTE: '3' });
  limit = new RateLimit(settings, { now: () => now });
});

function admitted(caller, method, tries = 5) {
  for (let count = 0; count < tries; count++) {
    try {
      limit.admit(caller, method);
    } catch {
      return count;
    }
  }
  return tries;
}

it('lets a customer who has used up their writes go on reading', () => {
  expect([admitted(ines, 'POST'), admitted(ines, 'GET')]).toEqual([2, 3]);
});

it("counts each customer, and each customer's agent, apart", () => {
  const callers = [ines, { ...ines, sub: 'noor' }, { ...ines, role: 'agent' }];
  expect(callers.map((caller) => admitted(caller, 'POST'))).toEqual([2, 2, 2]);
});

it.each(['service', 'manager', 'operator', 'auditor'])('does not limit the role %s', (role) => {
  expect(admitted({ role, sub: 'x' }, 'PUT')).toBe(5);
});

it('says how long to wait, and admits the customer after that', () => {
  admitted(ines, 'POST');
  now = plus(now, 45 * SECOND);
  expect(() => limit.admit(ines, 'POST')).toThrow(
    expect.objectContaining({ status: 429, headers: { 'retry-after': '15' } }),
  );
  now = plus(now, 15 * SECOND);
  expect(admitted(ines, 'POST')).toBe(2);
});

it('begins a new minute when the clock is set back', () => {
  admitted(ines, 'POST');
  now = plus(now, -3600 * SECOND);
  expect(admitted(ines, 'POST')).toBe(2);
  expect(() => limit.admit(ines, 'POST')).toThrow(
    expect.objectContaining({ headers: { 'retry-after': '60' } }),
  );
});
