import { InvalidInput, Refused } from '@redress/contracts';

export class RevisionConflict extends Error {
  constructor(stream: string, expectedRevision: number) {
    super(`${stream} is no longer at revision ${expectedRevision}`);
  }
}

/** A stored event fails its hash or its decryption. */
export class UnreadableEvent extends Error {}

const PERMANENT = [
  InvalidInput,
  Refused,
  UnreadableEvent,
  TypeError,
  RangeError,
  ReferenceError,
  SyntaxError,
];

/**
 * Whether trying again would fail the same way: bad input or a bug. Anything else is taken for an outage,
 * because retrying a poison message only stalls, while giving up in an outage would lose work.
 */
export const isPermanent = (error: unknown): error is Error =>
  PERMANENT.some((kind) => error instanceof kind);

/** Like `Promise.all`, but a failure is thrown only when all the others have ended. */
export async function allEnded<T>(work: readonly Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
