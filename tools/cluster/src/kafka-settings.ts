import { LOOPBACK } from './ports';

/** Either option adds a second listener, `secureBrokers`. The plain one stays, for administration. */
export interface KafkaSecurity {
  /** Passwords by user name, for PLAIN and both SCRAM mechanisms. Users may do only what an ACL allows. */
  users?: Record<string, string>;
  /** PEM text, the key in PKCS #8. With `clientCa`, clients must show a certificate that it signed. */
  tls?: { key: string; cert: string; clientCa?: string };
}

export interface KafkaPorts {
  plain: number;
  secure: number;
  controller: number;
}

type Settings = Record<string, string | number | boolean>;

/** The server.properties of one KRaft node that is both broker and controller. */
export function kafkaProperties(
  dataFolder: string,
  ports: KafkaPorts,
  { users, tls }: KafkaSecurity,
): string {
  const listeners = [`PLAINTEXT://${LOOPBACK}:${ports.plain}`];
  if (users ?? tls) listeners.push(`SECURE://${LOOPBACK}:${ports.secure}`);
  const secureProtocol = `${users ? 'SASL_' : ''}${tls ? 'SSL' : 'PLAINTEXT'}`;

  const settings: Settings = {
    'process.roles': 'broker,controller',
    'node.id': 1,
    'log.dirs': dataFolder,
    listeners: [...listeners, `CONTROLLER://${LOOPBACK}:${ports.controller}`].join(),
    'advertised.listeners': listeners.join(),
    'listener.security.protocol.map': `PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SECURE:${secureProtocol}`,
    'inter.broker.listener.name': 'PLAINTEXT',
    'controller.listener.names': 'CONTROLLER',
    'controller.quorum.voters': `1@${LOOPBACK}:${ports.controller}`,
    'auto.create.topics.enable': false,
    'offsets.topic.replication.factor': 1,
    'offsets.topic.num.partitions': 2,
    'transaction.state.log.replication.factor': 1,
    'transaction.state.log.min.isr': 1,
    'group.initial.rebalance.delay.ms': 0,
    // The defaults set aside 128 MB of heap for compaction and 20 MB of index files for each partition.
    'log.cleaner.dedupe.buffer.size': 4 * 2 ** 20,
    'log.index.size.max.bytes': 2 ** 18,
    ...(users && saslSettings(users)),
    ...(tls && tlsSettings(tls)),
  };
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${String(value).replaceAll('\\', '\\\\').replaceAll('\n', '\\n')}\n`)
    .join('');
}

/** SCRAM credentials live in the cluster's metadata, so they are written when its storage is formatted. */
export function scramArguments({ users = {} }: KafkaSecurity): string[] {
  return Object.entries(users).flatMap(([name, password]) =>
    [256, 512].flatMap((bits) => ['--add-scram', `SCRAM-SHA-${bits}=[name=${name},password=${password}]`]),
  );
}

function saslSettings(users: Record<string, string>): Settings {
  const passwords = Object.entries(users).map(([name, password]) => `"user_${name}"="${password}"`);
  const scram = 'org.apache.kafka.common.security.scram.ScramLoginModule required;';
  return {
    'listener.name.secure.sasl.enabled.mechanisms': 'PLAIN,SCRAM-SHA-256,SCRAM-SHA-512',
    'listener.name.secure.plain.sasl.jaas.config': `org.apache.kafka.common.security.plain.PlainLoginModule required ${passwords.join(' ')};`,
    'listener.name.secure.scram-sha-256.sasl.jaas.config': scram,
    'listener.name.secure.scram-sha-512.sasl.jaas.config': scram,
    'authorizer.class.name': 'org.apache.kafka.metadata.authorizer.StandardAuthorizer',
    'super.users': 'User:ANONYMOUS',
  };
}

function tlsSettings({ key, cert, clientCa }: NonNullable<KafkaSecurity['tls']>): Settings {
  return {
    'listener.name.secure.ssl.keystore.type': 'PEM',
    'listener.name.secure.ssl.keystore.key': key,
    'listener.name.secure.ssl.keystore.certificate.chain': cert,
    ...(clientCa && {
      'listener.name.secure.ssl.client.auth': 'required',
      'listener.name.secure.ssl.truststore.type': 'PEM',
      'listener.name.secure.ssl.truststore.certificates': clientCa,
    }),
  };
}
