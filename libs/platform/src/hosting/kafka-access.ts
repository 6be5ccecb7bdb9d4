import { Topics, createKafka } from '@redress/messaging';
import type { Kafka } from 'kafkajs';
import type { Logger } from 'pino';
import { kafkaAddressOf, namespaceOf } from '../config/kafka';
import { ConfigError, Settings } from '../config/settings';
import { createLogger } from '../logging/logger';

export interface KafkaAccess {
  kafka: Kafka;
  topics: Topics;
  logger: Logger;
}

/** Connects as the environment says. What the broker refuses is the operator's to mend, so it gets no stack trace. */
export async function withKafka<T>(use: (access: KafkaAccess) => Promise<T>): Promise<T> {
  const settings = new Settings({ REDRESS_LOG_LEVEL: 'silent', ...process.env });
  const logger = createLogger(settings);
  const topics = new Topics(namespaceOf(settings));
  const kafka = createKafka(kafkaAddressOf(settings), `${topics.namespace}-cli`, logger);
  try {
    return await use({ kafka, topics, logger });
  } catch (error) {
    if (!(error instanceof Error && error.name.startsWith('KafkaJS'))) throw error;
    const first: unknown = 'errors' in error && Array.isArray(error.errors) ? error.errors[0] : error;
    throw new ConfigError(`Kafka: ${first instanceof Error ? first.message : error.message}`);
  }
}
