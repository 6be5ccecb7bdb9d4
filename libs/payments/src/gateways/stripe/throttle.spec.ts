import { MAX_READS_AT_ONCE, Throttle } from './throttle';

const LIMITED = new Error('429');
const newThrottle = () => new Throttle((error) => error === LIMITED);

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('lets only so many reads run at once, and finishes them all', async () => {
  const throttle = newThrottle();
  const call = jest.fn(() => new Promise((resolve) => setTimeout(resolve, 100)));
  const reads = Array.from({ length: 50 }, () => throttle.read(call));
  await jest.advanceTimersByTimeAsync(99);
  expect(call).toHaveBeenCalledTimes(MAX_READS_AT_ONCE);
  await jest.runAllTimersAsync();
  expect(await Promise.all(reads)).toHaveLength(50);
});

it('waits twice as long after each rate limit, and then gives up', async () => {
  const start = Date.now();
  const times = [];
  const read = newThrottle().read(() => (times.push(Date.now() - start), Promise.reject(LIMITED)));
  await Promise.all([expect(read).rejects.toThrow('limiting the rate'), jest.runAllTimersAsync()]);
  expect(times).toEqual([0, 500, 1500, 3500, 7500]);
});

it('does not repeat a read that failed for another cause', async () => {
  const call = jest.fn().mockRejectedValue(new Error('down'));
  await expect(newThrottle().read(call)).rejects.toThrow('down');
  expect(call).toHaveBeenCalledTimes(1);
});
