import { InvalidInput, Refused } from '@redress/contracts';

export class RevisionConflict extends Error {
  constructor(stream: string, expectedRevision: number) {
    super(`${stream} is no longer at revision ${expectedRevision}`);
  }
}

/** A stored event fails its hash or its decryption. */
export class UnreadableEvent extends Error {}

/** Whoever throws this knows that the same work would fail the same way, as when records are too large to carry. */
export class PermanentFailure extends Error {}

const KNOWN_PERMANENT = [PermanentFailure, InvalidInput, Refused, UnreadableEvent];
const BUGS = [TypeError, RangeError, ReferenceError, SyntaxError];

/** Whether the failure itself says that trying again is of no use. Work that calls the outside gives up on no other. */
export const isKnownPermanent = (error: unknown): error is Error =>
  KNOWN_PERMANENT.some((kind) => error instanceof kind);

/** The engine's own errors have no cause. The `TypeError` of a dropped `fetch` has one, and is an outage. */
export const looksLikeBug = (error: unknown): error is Error =>
  BUGS.some((kind) => error instanceof kind && error.cause === undefined);

/**
 * For code that calls nothing outside, such as a message handler: bad input or a bug. Anything else is taken for an
 * outage, because retrying a poison message only stalls, while giving up in an outage would lose work.
 */
export const isPermanent = (error: unknown): error is Error => isKnownPermanent(error) || looksLikeBug(error);

/** Like `Promise.all`, but a failure is thrown only when all the others have ended. */
export async function allEnded<T>(work: readonly Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
