import type { ServiceName } from '@redress/contracts';
import { systemClock } from '@redress/event-store';
import { KafkaTransport, Topics, createKafka } from '@redress/messaging';
import { Registry } from 'prom-client';
import { kafkaAddressOf, namespaceOf } from '../config/kafka';
import type { Settings } from '../config/settings';
import { createLogger } from '../logging/logger';
import { ClusterStorage } from './cluster-storage';
import type { Infrastructure } from './service';

/** One service's share of Kafka and the databases. */
export function cluster(service: ServiceName, settings: Settings): Infrastructure {
  const namespace = namespaceOf(settings);
  const logger = createLogger(settings);
  const metrics = new Registry();
  const storage = new ClusterStorage(settings, logger, 'wait');
  const kafka = createKafka(kafkaAddressOf(settings), `${namespace}-${service}`, logger);
  return {
    storageOf: (name) => storage.storageOf(name),
    transport: new KafkaTransport({ service, kafka, topics: new Topics(namespace), logger, metrics }),
    clock: systemClock,
    logger,
    metrics,
    close: () => storage.close(),
  };
}
