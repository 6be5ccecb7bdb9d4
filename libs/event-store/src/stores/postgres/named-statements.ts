// PostgreSQL keeps a statement's plan only if it has a name, and Kysely gives none.
import type { PostgresCursor, PostgresPool, PostgresPoolClient, PostgresQueryResult } from 'kysely';
import { DatabaseError, type Pool, type PoolClient } from 'pg';

/** Each takes memory in every connection that has run it. */
const MAX_NAMES = 400;
/** A newer replica has changed a table, and the connection's statement no longer fits it. */
const STALE_PLAN = '0A000';

const names = new Map<string, string>();

/** A statement with no values is a rare one, or several in one text. */
export function statementName(text: string, values: readonly unknown[]): string | undefined {
  if (values.length > 0 && names.size < MAX_NAMES && !names.has(text))
    names.set(text, `statement-${names.size}`);
  return names.get(text);
}

class NamingClient implements PostgresPoolClient {
  private isStale = false;

  constructor(private readonly client: PoolClient) {}

  query<Row>(text: string, values: readonly unknown[]): Promise<PostgresQueryResult<Row>>;
  query<Row>(cursor: PostgresCursor<Row>): PostgresCursor<Row>;
  query(text: unknown, values: readonly unknown[] = []): unknown {
    if (typeof text !== 'string') throw new TypeError('Redress streams no query');
    return this.client
      .query({ name: statementName(text, values), text, values: [...values] })
      .catch((error: unknown) => {
        this.isStale ||= error instanceof DatabaseError && error.code === STALE_PLAN;
        throw error;
      });
  }

  release(destroy = false): void {
    this.client.release(destroy || this.isStale);
  }
}

export const namingStatements = (pool: Pool): PostgresPool => ({
  connect: async () => new NamingClient(await pool.connect()),
  end: () => pool.end(),
});
