import { readFile, stat } from 'node:fs/promises';
import { ConfigError } from '@redress/platform';
import { parse as parseJson } from 'lossless-json';
import type { Assumptions, Format, ShopRecord } from './records';
import { tauRetail } from './tau-retail';

const FORMATS: Format[] = [tauRetail];
const MAX_MEGABYTES = 64;

export async function readRecords(file: string, assumptions: Assumptions): Promise<ShopRecord[]> {
  const document = await readDocument(file).catch((error: unknown) => {
    throw new ConfigError(`Cannot import ${file}: ${error instanceof Error ? error.message : String(error)}`);
  });
  for (const format of FORMATS) {
    const records = format.read(document, assumptions);
    if (records) return records;
  }
  const known = FORMATS.map(({ description }) => description).join('; ');
  throw new ConfigError(`Cannot import ${file}: its format is not recognised. Redress reads ${known}.`);
}

async function readDocument(file: string): Promise<unknown> {
  const stats = await stat(file);
  if (!stats.isFile()) throw new Error('it is not a file.');
  if (stats.size > MAX_MEGABYTES * 2 ** 20)
    throw new Error(`it is larger than ${MAX_MEGABYTES} MB. Split it.`);
  const bytes = await readFile(file);
  try {
    // Numbers stay text, so that no amount ever passes through a float.
    return parseJson(new TextDecoder('utf-8', { fatal: true }).decode(bytes), null, (digits) => digits);
  } catch (cause) {
    throw new Error(`it is not JSON in UTF-8 (${cause instanceof Error ? cause.message : String(cause)}).`, {
      cause,
    });
  }
}
