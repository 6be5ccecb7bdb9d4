import { MINUTE, SECOND, Wait } from '@redress/contracts';

const FIRST_RETRY_MS = 2 * SECOND;
const LONGEST_RETRY_MS = 2 * MINUTE;

/** The mail above a mailbox's checkpoint, in memory. One that fails waits by itself, and later mail passes it. */
export class Backlog {
  private readonly done = new Set<number>();
  private readonly failed = new Map<number, { failures: number; wait: Wait }>();

  constructor(readonly mailbox: string) {}

  isDue(uid: number, now: string): boolean {
    return !this.done.has(uid) && (this.failed.get(uid)?.wait.isOver(now) ?? true);
  }

  noteDone(uid: number): void {
    this.failed.delete(uid);
    this.done.add(uid);
  }

  /** Answers how often the mail has failed. */
  noteFailure(uid: number, now: string): number {
    const { failures = 0 } = this.failed.get(uid) ?? {};
    this.failed.set(uid, {
      failures: failures + 1,
      wait: new Wait(now, Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS)),
    });
    return failures + 1;
  }

  firstUndoneOf(uids: readonly number[]): number | undefined {
    return uids.find((uid) => !this.done.has(uid));
  }

  forgetUpTo(checkpoint: number): void {
    for (const uid of this.done) if (uid <= checkpoint) this.done.delete(uid);
  }
}
