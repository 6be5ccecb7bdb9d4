import { randomBytes } from 'node:crypto';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { until } from '@redress/testing';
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
  // A consumer that fetches from a partition with no leader yet makes its whole group join again.
  for (const { name } of topics.all())
    await until(`the leaders of ${name}`, () => admin.fetchTopicOffsets(name).catch(() => undefined));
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

/** Waits until the group has that many members and is not rebalancing. */
export const membersOf = (groupId, count) =>
  until(`${count} members in ${groupId}`, async () => {
    const [{ state, members }] = (await admin.describeGroups([groupId])).groups;
    return state === 'Stable' && members.length === count && members.map(({ memberId }) => memberId).sort();
  });
