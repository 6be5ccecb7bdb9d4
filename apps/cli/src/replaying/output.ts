import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

/** Keeps pace with the reader, and ends quietly when one such as `head` has had enough. */
export async function write(chunks: Iterable<string> | AsyncIterable<string>): Promise<void> {
  try {
    await pipeline(Readable.from(chunks), process.stdout, { end: false });
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'EPIPE')) throw error;
  }
}

export const writeLines = (lines: readonly string[]): Promise<void> =>
  write(lines.map((line) => `${line}\n`));
