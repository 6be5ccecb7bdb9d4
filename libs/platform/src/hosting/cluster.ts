import type { LogOwner } from '@redress/contracts';
import { Activity, systemClock } from '@redress/event-store';
import { InProcessTransport, KafkaTransport, Topics, createKafka } from '@redress/messaging';
import { Registry } from 'prom-client';
import { kafkaAddressOf, namespaceOf } from '../config/kafka';
import type { Settings } from '../config/settings';
import { createLogger } from '../logging/logger';
import { ClusterStorage } from './cluster-storage';
import type { Infrastructure } from './infrastructure';

/** The infrastructure for a process that reads the databases, and sends no messages. */
export function databasesOnly(settings: Settings, activity?: Activity): Infrastructure {
  const logger = createLogger(settings);
  const storage = new ClusterStorage(settings, logger, 'wait', activity);
  return {
    storageOf: (name) => storage.storageOf(name),
    transport: new InProcessTransport(),
    clock: systemClock,
    logger,
    metrics: new Registry(),
    close: () => storage.close(),
  };
}

/** One service's share of Kafka and the databases. */
export function cluster(service: LogOwner, settings: Settings): Infrastructure {
  const namespace = namespaceOf(settings);
  const activity = new Activity();
  const databases = databasesOnly(settings, activity);
  const { logger, metrics } = databases;
  const kafka = createKafka(kafkaAddressOf(settings), `${namespace}-${service}`, logger);
  const transport = new KafkaTransport(
    { service, kafka, topics: new Topics(namespace), logger, metrics },
    activity,
  );
  return { ...databases, transport };
}
