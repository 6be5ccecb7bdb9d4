import { DAY, HOUR, MINUTE, SECOND } from '@redress/contracts';
import { SteadyClock } from './clock';

const START = Date.parse('2026-01-01T12:00:00Z');

beforeEach(() => jest.useFakeTimers({ now: START }));
afterEach(() => jest.useRealTimers());

it('keeps running when the machine is set back an hour, and meets it again', () => {
  const clock = new SteadyClock();
  const passed = () => Date.parse(clock.now()) - START;
  expect(passed()).toBe(0);
  jest.setSystemTime(START - HOUR);
  expect(passed()).toBe(0);
  jest.advanceTimersByTime(10 * SECOND);
  expect(passed()).toBe(9 * SECOND);
  jest.advanceTimersByTime(12 * MINUTE);
  expect(passed()).toBeGreaterThan(10 * MINUTE);
  jest.advanceTimersByTime(10 * HOUR);
  expect(clock.now()).toBe(new Date().toISOString());
});

it('follows the machine forwards at once', () => {
  const clock = new SteadyClock();
  clock.now();
  jest.setSystemTime(START + HOUR);
  expect(Date.parse(clock.now())).toBe(START + HOUR);
});

it('gives up a time that was more than a day ahead', () => {
  const clock = new SteadyClock();
  jest.setSystemTime(START + 2 * DAY);
  const mistaken = clock.now();
  jest.setSystemTime(START);
  expect(Date.parse(clock.now())).toBe(START);
  expect(clock.abandoned()).toBe(mistaken);
  clock.resumeFrom(mistaken);
  expect(Date.parse(clock.now())).toBe(START);
});
