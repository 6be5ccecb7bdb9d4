// JSON Lines: a line for each stream, and a last line that counts them, so that a file cut short is noticed.
import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { CATALOGS } from '@redress/contracts';
import type { StreamHead } from './chains';

export class CheckpointError extends Error {}

const lastLine = (streams: number): string => JSON.stringify({ redressCheckpoint: 1, streams });

function* linesOf(heads: Iterable<StreamHead>): Iterable<string> {
  let streams = 0;
  for (const head of heads) {
    streams += 1;
    yield `${JSON.stringify(head)}\n`;
  }
  yield `${lastLine(streams)}\n`;
}

/** An earlier file at this path stays until the new one is whole. */
export async function writeCheckpoint(path: string, heads: Iterable<StreamHead>): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await pipeline(linesOf(heads), createWriteStream(draft, { flush: true }));
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw explained(error, `Cannot write the checkpoint ${path}`);
  }
}

export async function* readCheckpoint(path: string): AsyncIterable<StreamHead> {
  let streams = 0;
  let isWhole = false;
  try {
    const file = await open(path);
    try {
      for await (const line of file.readLines()) {
        isWhole = line === lastLine(streams);
        if (isWhole) continue;
        streams += 1;
        const head: unknown = JSON.parse(line);
        if (!isHead(head)) throw new Error(`line ${streams} is not a stream's head.`);
        yield head;
      }
    } finally {
      await file.close();
    }
    if (!isWhole) throw new Error('it is cut short.');
  } catch (error) {
    throw explained(error, `Cannot read the checkpoint ${path}`);
  }
}

const explained = (cause: unknown, what: string): CheckpointError =>
  new CheckpointError(`${what}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });

function isHead(value: unknown): value is StreamHead {
  const { service, stream, revision, hash }: Record<string, unknown> =
    typeof value === 'object' ? { ...value } : {};
  const isService = typeof service === 'string' && Object.hasOwn(CATALOGS, service);
  return isService && typeof stream === 'string' && Number.isInteger(revision) && typeof hash === 'string';
}
