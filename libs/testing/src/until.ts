import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `probe` gives something truthy, and answers with it. */
export async function until<T>(
  what: string,
  probe: () => T | Promise<T>,
  timeoutMs = 20_000,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + timeoutMs;
  // Ever less often, because on a small machine eager polling starves what it waits for.
  for (let pauseMs = 15; ; pauseMs = Math.min(pauseMs * 1.5, 150)) {
    // Read first, so that the last probe starts after the deadline even if this process stalled.
    const isLast = Date.now() >= deadline;
    const value = await probe();
    if (value) return value;
    if (isLast) throw new Error(`Timed out waiting for ${what}`);
    await sleep(pauseMs);
  }
}
