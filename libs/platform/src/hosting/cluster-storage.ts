import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND, type LogOwner } from '@redress/contracts';
import {
  Activity,
  EventStoreDbStore,
  PostgresDatabase,
  type EventStore,
  type Storage,
} from '@redress/event-store';
import type { Logger } from 'pino';
import { namespaceOf } from '../config/kafka';
import { ConfigError, type Settings } from '../config/settings';

const POSTGRES = ['postgres', 'postgresql'];

/** The services' storage in a cluster: tables and keys in PostgreSQL, and events there or in EventStoreDB. */
export class ClusterStorage {
  private readonly opened: { close(): Promise<void> }[] = [];

  /** A service waits for a server that is down. A command says so and ends. */
  constructor(
    private readonly settings: Settings,
    private readonly logger: Logger,
    private readonly whenDown: 'wait' | 'fail',
    private readonly activity = new Activity(),
  ) {}

  /** `REDRESS_DATABASE_URL_ORDERS` and the like are for commands that read services with databases of their own. */
  private urlsOf(service: LogOwner): { database: string; events?: string } {
    const { settings } = this;
    const nameOf = (shared: string): string =>
      settings.optional(`${shared}_${service.toUpperCase()}`) ? `${shared}_${service.toUpperCase()}` : shared;
    const [database, events] = [nameOf('REDRESS_DATABASE_URL'), nameOf('REDRESS_EVENTS_URL')];
    settings.checkScheme(database, POSTGRES);
    settings.checkScheme(events, [...POSTGRES, 'esdb', 'esdb+discover']);
    return {
      database: settings.required(database, 'a service keeps its tables in PostgreSQL'),
      events: settings.optional(events),
    };
  }

  async storageOf(service: LogOwner): Promise<Storage> {
    const schema = `${namespaceOf(this.settings)}_${service}`;
    const urls = this.urlsOf(service);
    const database = await this.databaseAt(urls.database, schema);
    const events = await (urls.events === undefined
      ? database.eventStore()
      : this.eventsAt(urls.events, schema));
    return {
      events,
      tables: database.tables,
      keys: database.keys,
      files: () => database.files(),
      locks: database.locks,
      lull: () => this.activity.lull(),
      migrate: (set) => database.migrate(set),
      temporaryTables: () => database.temporaryTables(),
    };
  }

  async close(): Promise<void> {
    await Promise.all(this.opened.map((resource) => resource.close()));
  }

  private async eventsAt(url: string, schema: string): Promise<EventStore> {
    if (!url.startsWith('esdb')) return (await this.databaseAt(url, schema)).eventStore();
    const store = new EventStoreDbStore(url, schema, this.logger);
    this.opened.push(store);
    return store;
  }

  private async databaseAt(url: string, schema: string): Promise<PostgresDatabase> {
    for (let tries = 0; ; tries += 1) {
      try {
        const database = await PostgresDatabase.open(url, schema, this.logger, this.activity);
        this.opened.push(database);
        return database;
      } catch (error) {
        if (error instanceof Error && (this.whenDown === 'fail' || isWrongSetting(error))) {
          throw new ConfigError(`Cannot use the PostgreSQL URL: ${error.message}.`);
        }
        if (tries === 0)
          this.logger.error({ err: error }, 'PostgreSQL cannot be reached, and will be waited for');
        await sleep(SECOND);
      }
    }
  }
}

/** The server refuses the login, the database or the schema. */
const isWrongSetting = (error: Error): boolean =>
  'code' in error && /^(28|3D|42|ERR_INVALID_URL)/.test(String(error.code));
