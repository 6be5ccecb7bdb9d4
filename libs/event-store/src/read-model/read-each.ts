import type { Logger } from 'pino';
import { isPermanent } from '../failures';
import type { Page } from './read-model';

/** An entry of a list that can never be read is logged and left out; an outage is thrown. */
export async function readOrSkip<Item>(
  id: string,
  logger: Logger,
  read: () => Promise<Item>,
): Promise<Item | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!isPermanent(error)) throw error;
    logger.error({ err: error, id }, 'a stream cannot be read, and is left out of a list');
    return undefined;
  }
}

/** Reads what each entry of a page names, all at once. */
export async function readEach<Entry extends { id: string }, Item>(
  { items, next }: Page<Entry>,
  logger: Logger,
  read: (entry: Entry) => Promise<Item>,
): Promise<Page<Item>> {
  const all = await Promise.all(items.map((entry) => readOrSkip(entry.id, logger, () => read(entry))));
  return { items: all.filter((item) => item !== undefined), next };
}
