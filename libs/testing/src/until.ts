import { setTimeout as sleep } from 'node:timers/promises';

/** A busy machine can stall a process for ten seconds, and a Kafka group may then take thirty to form again. */
export const PATIENCE_MS = 50_000;

/** Polls until `probe` gives something truthy, and answers with it. */
export async function until<T>(
  what: string,
  probe: () => T | Promise<T>,
  timeoutMs = PATIENCE_MS,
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
