import { readFileSync } from 'node:fs';
import type { KafkaAddress } from '@redress/messaging';
import { ConfigError, type Settings } from './settings';

const MECHANISMS = ['plain', 'scram-sha-256', 'scram-sha-512'] as const;

/** Prefixes topics, consumer groups, schemas and streams, so that environments can share servers. */
export function namespaceOf(settings: Settings): string {
  const namespace = settings.optional('REDRESS_NAMESPACE') ?? 'redress';
  if (/^[a-z][a-z0-9_]{0,29}$/.test(namespace)) return namespace;
  throw new ConfigError(
    'REDRESS_NAMESPACE must be a small letter followed by up to 29 small letters, digits or "_".',
  );
}

export function kafkaAddressOf(settings: Settings): KafkaAddress {
  const brokers = settings
    .required('KAFKA_BROKERS', 'the services talk over Kafka')
    .split(',')
    .map((broker) => broker.trim());
  if (!brokers.every((broker) => /^[\w.-]+:\d{1,5}$/.test(broker))) {
    throw new ConfigError('KAFKA_BROKERS must be host:port pairs separated by commas.');
  }
  return { brokers, ssl: tlsOf(settings), sasl: saslOf(settings) };
}

function tlsOf(settings: Settings): KafkaAddress['ssl'] {
  const [ca, cert, key] = ['CA', 'CERT', 'KEY'].map((part) => fileIn(settings, `KAFKA_TLS_${part}_FILE`));
  if ((cert === undefined) !== (key === undefined)) {
    throw new ConfigError('KAFKA_TLS_CERT_FILE and KAFKA_TLS_KEY_FILE must be set together.');
  }
  if (settings.oneOf('KAFKA_TLS', ['true', 'false']) === 'true') return { ca, cert, key };
  if (ca ?? cert) throw new ConfigError('KAFKA_TLS must be true, because a KAFKA_TLS_ file is set.');
  return false;
}

function saslOf(settings: Settings): KafkaAddress['sasl'] {
  const mechanism = settings.oneOf('KAFKA_SASL_MECHANISM', MECHANISMS);
  if (!mechanism) {
    if (settings.optional('KAFKA_SASL_USERNAME'))
      settings.required('KAFKA_SASL_MECHANISM', 'KAFKA_SASL_USERNAME is set');
    return undefined;
  }
  const username = settings.required('KAFKA_SASL_USERNAME', 'KAFKA_SASL_MECHANISM is set');
  const password = settings.required('KAFKA_SASL_PASSWORD', 'KAFKA_SASL_MECHANISM is set');
  const choices = {
    plain: { mechanism: 'plain', username, password },
    'scram-sha-256': { mechanism: 'scram-sha-256', username, password },
    'scram-sha-512': { mechanism: 'scram-sha-512', username, password },
  } as const;
  return choices[mechanism];
}

function fileIn(settings: Settings, name: string): Buffer | undefined {
  const path = settings.optional(name);
  try {
    return path === undefined ? undefined : readFileSync(path);
  } catch (cause) {
    throw new ConfigError(`${name} names a file that cannot be read: ${path ?? ''}`, { cause });
  }
}
