import { Client, Pool, type ClientConfig, type PoolClient, type PoolConfig, type QueryResultRow } from 'pg';
import type { Logger } from 'pino';
import { type Activity } from '../activity';

const POOL_SIZE = 6;
const CONNECT_TIMEOUT_MS = 10_000;
const STATEMENT_TIMEOUT_MS = 10_000;
/** Longer than the server's own limit, so that it ends only a connection that has gone silent. */
const SILENCE_MS = 15_000;
const HEARTBEAT_MS = 1000;
/** The server drops a session that misses its heartbeats, and with it the locks of a frozen or cut-off host. */
const IDLE_SESSION_MS = 30_000;

export function connectionSettings(url: string, applicationName: string): ClientConfig {
  return {
    connectionString: url,
    application_name: applicationName,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    statement_timeout: STATEMENT_TIMEOUT_MS,
    idle_in_transaction_session_timeout: SILENCE_MS,
  };
}

export function createPool(settings: PoolConfig, logger: Logger, activity?: Activity): Pool {
  const pool = new Pool({ max: POOL_SIZE, ...settings });
  pool.on('error', (error) => logger.warn({ cause: error.message }, 'lost an idle database connection'));
  // The pool hears only idle connections. A borrower learns of the loss from its next query.
  pool.on('connect', (client) => client.on('error', () => undefined));
  // The driver's `query_timeout` would hand a silent connection back to the pool, perhaps in mid-transaction.
  const deadlines = new WeakMap<PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    deadlines.set(client, setTimeout(() => void client.end(), SILENCE_MS).unref());
  });
  pool.on('release', (_error, client) => clearTimeout(deadlines.get(client)));
  pool.on('acquire', () => activity?.began()).on('release', () => activity?.ended());
  return pool;
}

/**
 * One connection, for what lives only as long as a connection does. It is opened on first use and replaced
 * after any failure; `prepare` sets up each new one.
 */
export class Session {
  private current?: { client: Client; ready: Promise<void>; turn: Promise<unknown> };
  private heartbeat?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly settings: ClientConfig,
    private readonly logger: Logger,
    private readonly activity: Activity,
    private readonly prepare: (client: Client) => Promise<void>,
  ) {}

  /** Statements run in the order asked, and those waiting on a connection that fails fail with it. */
  async query<Row extends QueryResultRow>(text: string, values: unknown[] = []): Promise<Row[]> {
    if (this.closed) throw new Error('The database is closed');
    const connection = (this.current ??= this.connect());
    this.activity.began();
    const answer = connection.turn
      .then(() => connection.ready)
      .then(() => connection.client.query<Row>(text, values))
      .finally(() => this.activity.ended());
    connection.turn = answer.catch(() => this.drop(connection.client));
    return (await answer).rows;
  }

  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.heartbeat);
    await this.current?.turn;
    await this.current?.client.end();
  }

  private connect(): NonNullable<Session['current']> {
    const client = new Client({ ...this.settings, query_timeout: SILENCE_MS });
    client.on('error', (error) => {
      if (this.current?.client === client)
        this.logger.warn({ cause: error.message }, 'lost a database session');
      this.drop(client);
    });
    const ready = client
      .connect()
      .then(() => client.query(`SET idle_session_timeout = ${IDLE_SESSION_MS}`))
      .then(() => this.prepare(client));
    this.heartbeat ??= setInterval(
      () => void this.query('SELECT').catch(() => undefined),
      HEARTBEAT_MS,
    ).unref();
    return { client, ready, turn: Promise.resolve() };
  }

  private drop(client: Client): void {
    if (this.current?.client !== client) return;
    this.current = undefined;
    void client.end();
  }
}
