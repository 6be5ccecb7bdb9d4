import { randomBytes } from 'node:crypto';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Partitioners } from 'kafkajs';
import { pino } from 'pino';
import { Registry } from 'prom-client';
import { DeadLetters, KafkaTransport, Topics, createKafka, createTopics } from '..';

export const logger = pino({ level: 'silent' });
export const topics = new Topics(`test_${randomBytes(4).toString('hex')}`);
export const kafka = createKafka({ brokers: process.env.TEST_KAFKA_BROKERS.split(',') }, 'test', logger);
export const admin = kafka.admin();
export const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });

const running = new Set<() => Promise<void>>();

beforeAll(async () => {
  await Promise.all([admin.connect(), producer.connect()]);
  await createTopics(admin, topics, { partitions: 2 });
});

afterAll(async () => {
  await Promise.all([...running].map((stop) => stop()));
  await admin.deleteTopics({ topics: topics.all().map(({ name }) => name), timeout: 30_000 });
  await Promise.all([admin.disconnect(), producer.disconnect()]);
});

/** One replica of a service that has only the given handlers, on the real broker. */
export async function startReplica(service, ...controllers) {
  @Module({ controllers })
  class Handlers {}

  const metrics = new Registry();
  const transport = new KafkaTransport({ service, kafka, topics, logger, metrics });
  const app = await NestFactory.createMicroservice(Handlers, { strategy: transport.server, logger: false });
  const stop = async () => {
    if (running.delete(stop)) await app.close();
  };
  running.add(stop);
  await app.listen();
  return { transport, metrics, stop };
}

export const deadLettersOf = (service) => new DeadLetters(kafka, topics, service, logger);

export async function membersOf(groupId) {
  const [group] = (await admin.describeGroups([groupId])).groups;
  return group.state === 'Stable' ? group.members.map(({ memberId }) => memberId).sort() : [];
}
