import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `probe` gives something truthy, and answers with it. */
export async function until<T>(
  what: string,
  probe: () => T | Promise<T>,
  timeoutMs = 20_000,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + timeoutMs;
  // Ever less often, because on a small machine eager polling starves what it waits for.
  for (let pauseMs = 15; Date.now() < deadline; pauseMs = Math.min(pauseMs * 1.5, 150)) {
    const value = await probe();
    if (value) return value;
    await sleep(pauseMs);
  }
  throw new Error(`Timed out waiting for ${what}`);
}
