import { firstEventAfter } from '../stores/event-store';
import type { Storage } from '../stores/storage';

export const KEYS_LOST = "The customers' keys are missing, so no name or message here can be read.";

/** Whether a service whose every event is about a customer has events, and neither a key nor an erasure. */
export async function hasLostKeys({ events, keys }: Storage): Promise<boolean> {
  const found = await Promise.all([
    keys.selectFrom('customer_keys').select('service').limit(1).execute(),
    keys.selectFrom('erasures').select('service').limit(1).execute(),
  ]);
  return found.flat().length === 0 && (await firstEventAfter(events, undefined)) !== undefined;
}
