import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { BadFile } from '@redress/shop-records';
import { DecodeStream } from 'encoding-sniffer';

const HEAD_LENGTH = 60_000;

export interface TextFile {
  /** Enough of the beginning to tell the format by. */
  head: string;
  /** The text after `head`. */
  rest: AsyncIterable<string>;
  shareRead(): number;
}

export async function openText(path: string, encoding: string): Promise<TextFile> {
  const { size } = await stat(path).catch(unreadable);
  const bytes = createReadStream(path);
  // A failure of either stream reaches whoever reads the text.
  const rest = checked(pipeline(bytes, new DecodeStream({ userEncoding: encoding }), () => undefined));
  let head = '';
  while (head.length < HEAD_LENGTH) {
    const next = await rest.next();
    if (next.done) break;
    head += next.value;
  }
  return { head, rest, shareRead: () => bytes.bytesRead / Math.max(size, 1) };
}

export async function* chunksOf({ head, rest }: TextFile, from = 0): AsyncGenerator<string> {
  yield head.slice(from);
  yield* rest;
}

async function* checked(text: AsyncIterable<string>): AsyncGenerator<string> {
  try {
    for await (const chunk of text) {
      // The decoder puts U+FFFD where the bytes make no character.
      if (chunk.includes('\ufffd') || chunk.includes('\0')) {
        throw new BadFile(
          'it is not valid text. Save it as UTF-8 (a spreadsheet calls that "CSV UTF-8"), or name its encoding, as in --encoding windows-1252. If it is UTF-8 already, replace each \ufffd (U+FFFD) in it: a letter was lost there earlier.',
        );
      }
      yield chunk;
    }
  } catch (error) {
    unreadable(error);
  }
}

function unreadable(error: unknown): never {
  const isTheSystems =
    typeof error === 'object' && error !== null && 'syscall' in error && 'message' in error;
  throw isTheSystems ? new BadFile(String(error.message)) : error;
}
