import { setImmediate as nextTurn } from 'node:timers/promises';

const MAX_GROUP = 500;

interface Waiting<Write> {
  write: Write;
  resolve: (applied: boolean) => void;
  reject: (error: unknown) => void;
}

/** Commits together all the writes that arrived while the last commit ran, so that they share one fsync. */
export class GroupCommit<Write> {
  private readonly waiting: Waiting<Write>[] = [];
  private draining = false;

  /** `commit` answers, for each write in order, whether it applied. */
  constructor(private readonly commit: (writes: Write[]) => boolean[] | Promise<boolean[]>) {}

  submit(write: Write): Promise<boolean> {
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
        const applied = await this.commit(group.map(({ write }) => write));
        group.forEach(({ resolve }, i) => resolve(applied[i] === true));
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.draining = false;
  }
}
