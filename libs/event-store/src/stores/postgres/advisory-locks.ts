import { createHash } from 'node:crypto';
import type { Client, ClientConfig } from 'pg';
import type { Logger } from 'pino';
import { type Activity } from '../activity';
import { GroupCommit } from '../group-commit';
import type { Locks } from '../storage';
import { Session } from './connections';

const TRY_LOCK = 'SELECT pg_try_advisory_lock($1) AS granted';

const CHANGE_LOCKS = `SELECT CASE WHEN take THEN pg_try_advisory_lock(key) ELSE pg_advisory_unlock(key) END AS granted
  FROM unnest($1::bigint[], $2::boolean[]) AS changes (key, take)`;

interface Change {
  name: string;
  take: boolean;
}

/** Advisory locks are numbers that a whole database shares, so the schema goes into each. */
export function lockKey(schema: string, name: string): bigint {
  return createHash('sha256').update(`${schema}/${name}`).digest().readBigInt64BE();
}

/** All of a process's locks, on one connection. The server frees them when that connection ends. */
export class AdvisoryLocks implements Locks {
  private readonly session: Session;
  /** The server grants a session a lock that it already holds, so this keeps out our own process. */
  private readonly claimed = new Set<string>();
  private readonly held = new Set<string>();
  private readonly changes = new GroupCommit<Change>((changes) => this.apply(changes));

  constructor(
    settings: ClientConfig,
    private readonly schema: string,
    private readonly logger: Logger,
    activity: Activity,
  ) {
    this.session = new Session(settings, logger, activity, (client) => this.retake(client));
  }

  async tryWith(name: string, work: () => Promise<void>): Promise<boolean> {
    if (this.claimed.has(name)) return false;
    this.claimed.add(name);
    try {
      if (!(await this.changes.submit({ name, take: true }))) return false;
      this.held.add(name);
      await work();
      return true;
    } finally {
      if (this.held.delete(name)) await this.release(name);
      this.claimed.delete(name);
    }
  }

  close(): Promise<void> {
    return this.session.close();
  }

  private async apply(changes: Change[]): Promise<boolean[]> {
    const values = [changes.map(({ name }) => this.keyOf(name)), changes.map(({ take }) => take)];
    return (await this.session.query<{ granted: boolean }>(CHANGE_LOCKS, values)).map(
      ({ granted }) => granted,
    );
  }

  /** A failure here ends the session, which frees the lock just as well. */
  private async release(name: string): Promise<void> {
    await this.changes.submit({ name, take: false }).catch(() => undefined);
  }

  /** Work that outlives a connection cannot be stopped, so it gets its lock back if nobody was quicker. */
  private async retake(client: Client): Promise<void> {
    for (const name of [...this.held]) {
      const { rows } = await client.query<{ granted: boolean }>(TRY_LOCK, [this.keyOf(name)]);
      if (rows[0]?.granted) continue;
      this.held.delete(name);
      this.logger.warn({ lock: name }, 'a lock was lost with its connection while its work went on');
    }
  }

  private keyOf(name: string): bigint {
    return lockKey(this.schema, `work/${name}`);
  }
}
