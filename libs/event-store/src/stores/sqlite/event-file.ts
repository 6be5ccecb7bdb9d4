import type { Statement } from 'better-sqlite3';
import { Activity } from '../activity';
import { GroupCommit } from '../group-commit';
import type { FileHealth } from './file-health';

/** A turn waits only once, so it can wait longer than on each of a cluster's hops. */
const LONGEST_WAIT_FOR_A_LULL_MS = 300;

export interface Write {
  /** Checks and inserts, inside the group's transaction. Answers whether it applied. It may be rolled back and repeated. */
  apply(): boolean;
  /** Called the moment that it is durable, before anything else can read. */
  committed(): void;
}

/** The services' logs share one file, so that one fsync serves them all. */
export class EventFile {
  readonly commits: GroupCommit<Write>;
  readonly activity = new Activity(LONGEST_WAIT_FOR_A_LULL_MS);
  private readonly dataVersion: Statement<[], number>;
  private readonly listeners: (() => void)[] = [];
  private versionSeen?: number;
  private justLooked = false;

  constructor(readonly health: FileHealth) {
    const { db } = health;
    this.dataVersion = db.prepare<[], number>('PRAGMA data_version').pluck();
    const transaction = db.transaction((writes: Write[]) => {
      this.look();
      return writes.map((write) => write.apply());
    });
    this.commits = new GroupCommit((writes) => {
      this.activity.began();
      this.activity.ended();
      const applied = health.watch(() => transaction.immediate(writes));
      for (const [i, write] of writes.entries()) if (applied[i]) write.committed();
      return applied;
    });
  }

  /** A command such as `redress import` may write while the folder is being served. */
  onOtherWriter(forget: () => void): void {
    this.listeners.push(forget);
  }

  /** Once for each run of promise callbacks: no request can come in during one, so none can miss a write. */
  lookForOtherWriters(): void {
    if (!this.justLooked) this.look();
  }

  private look(): void {
    const version = this.dataVersion.get();
    if (version !== this.versionSeen) for (const forget of this.listeners) forget();
    this.versionSeen = version;
    this.justLooked = true;
    process.nextTick(() => (this.justLooked = false));
  }
}
