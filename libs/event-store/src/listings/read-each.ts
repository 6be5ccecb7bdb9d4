import type { Logger } from 'pino';
import { isPermanent } from '../failures';
import type { Page } from './listings';

/** Reads what each entry of a page names. An entry that can never be read is logged and left out; an outage is thrown. */
export async function readEach<Entry extends { id: string }, Item>(
  { items, next }: Page<Entry>,
  logger: Logger,
  read: (entry: Entry) => Promise<Item>,
): Promise<Page<Item>> {
  const readable = items.map(async (entry): Promise<Item[]> => {
    try {
      return [await read(entry)];
    } catch (error) {
      if (!isPermanent(error)) throw error;
      logger.error({ err: error, id: entry.id }, 'a stream cannot be read, and is left out of a list');
      return [];
    }
  });
  return { items: (await Promise.all(readable)).flat(), next };
}
