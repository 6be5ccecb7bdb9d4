import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND, type ServiceName } from '@redress/contracts';
import { EventStoreDbStore, PostgresDatabase, systemClock, type EventStore } from '@redress/event-store';
import { KafkaTransport, Topics, createKafka } from '@redress/messaging';
import type { Logger } from 'pino';
import { Registry } from 'prom-client';
import { kafkaAddressOf, namespaceOf } from '../config/kafka';
import { ConfigError, type Settings } from '../config/settings';
import { createLogger } from '../logging/logger';
import type { Infrastructure } from './service';

const POSTGRES = ['postgres', 'postgresql'];

/** One service's share of Kafka and PostgreSQL, with its events in PostgreSQL or EventStoreDB. */
export function cluster(service: ServiceName, settings: Settings): Infrastructure {
  const namespace = namespaceOf(settings);
  const schema = `${namespace}_${service}`;
  const databaseUrl = settings.required('REDRESS_DATABASE_URL', 'a service keeps its tables in PostgreSQL');
  const eventsUrl = settings.optional('REDRESS_EVENTS_URL');
  settings.checkScheme('REDRESS_DATABASE_URL', POSTGRES);
  settings.checkScheme('REDRESS_EVENTS_URL', [...POSTGRES, 'esdb', 'esdb+discover']);
  const logger = createLogger(settings);
  const metrics = new Registry();
  const kafka = createKafka(kafkaAddressOf(settings), `${namespace}-${service}`, logger);
  const opened: { close(): Promise<void> }[] = [];

  function closedLater<Resource extends { close(): Promise<void> }>(resource: Resource): Resource {
    opened.push(resource);
    return resource;
  }

  async function eventsAt(url: string): Promise<EventStore> {
    if (url.startsWith('esdb')) return closedLater(new EventStoreDbStore(url, schema, logger));
    return closedLater(await whenUp(url, schema, logger)).eventStore();
  }

  return {
    async storageOf() {
      const database = closedLater(await whenUp(databaseUrl, schema, logger));
      const events = await (eventsUrl === undefined ? database.eventStore() : eventsAt(eventsUrl));
      return { events, tables: database.tables, keys: database.keys, locks: database.locks };
    },
    transport: new KafkaTransport({ service, kafka, topics: new Topics(namespace), logger, metrics }),
    clock: systemClock,
    logger,
    metrics,
    async close() {
      await Promise.all(opened.map((resource) => resource.close()));
    },
  };
}

/** A server that is down is waited for. One that refuses the login, the database or the schema is a wrong setting. */
async function whenUp(url: string, schema: string, logger: Logger): Promise<PostgresDatabase> {
  for (let tries = 0; ; tries += 1) {
    try {
      return await PostgresDatabase.open(url, schema, logger);
    } catch (error) {
      if (
        error instanceof Error &&
        'code' in error &&
        /^(28|3D|42|ERR_INVALID_URL)/.test(String(error.code))
      ) {
        throw new ConfigError(`Cannot use the PostgreSQL URL: ${error.message}.`);
      }
      if (tries === 0) logger.error({ err: error }, 'PostgreSQL cannot be reached, and will be waited for');
      await sleep(SECOND);
    }
  }
}
