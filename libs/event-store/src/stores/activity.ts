import { setImmediate as nextTurn } from 'node:timers/promises';

const TURNS_OF_QUIET = 3;

/**
 * Counts the statements that a process has under way. Messages that wait for a lull leave together, and the next
 * service handles them together, at a fraction of the cost of each by itself. With one case at work, the lull is now.
 */
export class Activity {
  private begun = 0;
  private finished = 0;
  private readonly waiting: (() => void)[] = [];
  private patience?: NodeJS.Timeout;

  constructor(private readonly longestWaitMs = 100) {}

  began(): void {
    this.begun += 1;
  }

  ended(): void {
    this.finished += 1;
    void this.releaseIfQuiet();
  }

  /** Resolves when no statement is under way or about to follow from the last, or when that has taken too long. */
  lull(): Promise<void> {
    this.patience ??= setTimeout(() => this.release(), this.longestWaitMs);
    const released = new Promise<void>((resolve) => this.waiting.push(resolve));
    void this.releaseIfQuiet();
    return released;
  }

  private async releaseIfQuiet(): Promise<void> {
    const { begun } = this;
    if (begun > this.finished || this.waiting.length === 0) return;
    // What an answer leads to joins a group, which may wait for its keys before it is sent.
    for (let turns = 0; turns < TURNS_OF_QUIET; turns += 1) await nextTurn();
    if (this.begun === begun) this.release();
  }

  private release(): void {
    clearTimeout(this.patience);
    this.patience = undefined;
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
