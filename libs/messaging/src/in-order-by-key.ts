import { allEnded } from '@redress/event-store';

/**
 * Handles the items of one key in order, and different keys at once. A failure ends its own key only, and is
 * thrown when all the others have ended.
 */
export async function inOrderByKey<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
  handle: (item: Item) => Promise<void>,
): Promise<void> {
  const chains = new Map<string, Promise<void>>();
  for (const item of items) {
    const key = keyOf(item);
    chains.set(
      key,
      (chains.get(key) ?? Promise.resolve()).then(() => handle(item)),
    );
  }
  await allEnded([...chains.values()]);
}
