import { setImmediate as nextTurn } from 'node:timers/promises';

const MAX_GROUP = 1000;

interface Waiting<Write, Result> {
  write: Write;
  resolve: (result: Result | undefined) => void;
  reject: (error: unknown) => void;
}

/** Commits together all the writes that arrived while the last commit ran, so that they share one fsync. */
export class GroupCommit<Write, Result = boolean> {
  private readonly waiting: Waiting<Write, Result>[] = [];
  private draining = false;

  /** `commit` answers, for each write in order, what came of it. */
  constructor(private readonly commit: (writes: Write[]) => Result[] | Promise<Result[]>) {}

  submit(write: Write): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ write, resolve, reject });
      if (!this.draining) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.draining = true;
    while (this.waiting.length > 0) {
      await nextTurn();
      const group = this.waiting.splice(0, MAX_GROUP);
      try {
        const results = await this.commit(group.map(({ write }) => write));
        group.forEach(({ resolve }, i) => resolve(results[i]));
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.draining = false;
  }
}
