import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { isClosedPipe } from './lost-output';

/** Keeps pace with the reader, and ends quietly when one such as `head` has had enough. */
export async function write(chunks: Iterable<string> | AsyncIterable<string>): Promise<void> {
  try {
    await pipeline(Readable.from(chunks), process.stdout, { end: false });
  } catch (error) {
    if (!isClosedPipe(error)) throw error;
  }
}

export const writeLines = (lines: readonly string[]): Promise<void> =>
  write(lines.map((line) => `${line}\n`));
