// Reading and checking a file is a third of an import's work, so a long file gets a thread for that.
import { on } from 'node:events';
import { stat } from 'node:fs/promises';
import { Worker, type MessagePort } from 'node:worker_threads';
import { BadFile, type Assumptions, type ShopRecord } from '@redress/shop-records';
import { checkedRecords } from './checks';
import { openText } from './files/text';
import { recordsIn } from './formats';

/** A shorter file is read before a thread has started. */
const LONG_FILE_BYTES = 2 * 2 ** 20;
const BATCH_SIZE = 250;
/** How far the thread may run ahead, which bounds the memory. */
const BATCHES_AHEAD = 4;

export interface ReadOptions extends Assumptions {
  encoding: string;
}

export interface Reader {
  records: AsyncIterable<ShopRecord>;
  shareRead(): number;
}

interface Batch {
  records: ShopRecord[];
  shareRead: number;
  isLast?: boolean;
  /** Why the rest of the file cannot be read. */
  failure?: string;
}

export async function openReader(path: string, options: ReadOptions): Promise<Reader> {
  const isLong = await stat(path).then(
    ({ size }) => size > LONG_FILE_BYTES,
    () => false,
  );
  // Opened here in any case, so that a file of no known format is refused before a data folder is made.
  const reader = await readHere(path, options);
  return isLong ? readInThread() : reader;
}

async function readHere(path: string, options: ReadOptions): Promise<Reader> {
  const file = await openText(path, options.encoding);
  return { records: checkedRecords(recordsIn(file, options)), shareRead: () => file.shareRead() };
}

/** The thread runs this same command, which there calls `readFor`. */
function readInThread(): Reader {
  let shareRead = 0;
  async function* records(): AsyncGenerator<ShopRecord> {
    const thread = new Worker(__filename, { argv: process.argv.slice(2) });
    try {
      const messages: AsyncIterable<Batch[]> = on(thread, 'message', { close: ['exit'] });
      for await (const [batch] of messages) {
        if (!batch) continue;
        thread.postMessage('taken');
        shareRead = batch.shareRead;
        yield* batch.records;
        if (batch.failure !== undefined) throw new BadFile(batch.failure);
        if (batch.isLast) return;
      }
      throw new Error('The thread that reads the file ended before the file did');
    } finally {
      await thread.terminate();
    }
  }
  return { records: records(), shareRead: () => shareRead };
}

export async function readFor(port: MessagePort, path: string, options: ReadOptions): Promise<void> {
  const reader = await readHere(path, options);
  const taken = on(port, 'message');
  const records: ShopRecord[] = [];
  const send = (end?: Partial<Batch>): void =>
    port.postMessage({ records: records.splice(0), shareRead: reader.shareRead(), ...end } satisfies Batch);
  let sent = 0;
  try {
    for await (const record of reader.records) {
      if (records.push(record) < BATCH_SIZE) continue;
      send();
      if (++sent >= BATCHES_AHEAD) await taken.next();
    }
    send({ isLast: true });
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    send({ failure: error.message });
  }
}
