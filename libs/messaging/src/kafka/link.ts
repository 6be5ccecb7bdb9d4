import type { LogOwner } from '@redress/contracts';
import type { Kafka } from 'kafkajs';
import type { Logger } from 'pino';
import type { Registry } from 'prom-client';
import type { Sender } from './sender';
import type { Topics } from './topics';

/** One service's connection to Kafka. */
export interface Link {
  service: LogOwner;
  kafka: Kafka;
  sender: Sender;
  topics: Topics;
  logger: Logger;
  metrics: Registry;
}
