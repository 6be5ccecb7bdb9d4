import { until } from '@redress/testing';
import ConsumerGroup from 'kafkajs/src/consumer/consumerGroup.js';
import { admin, kafka, logger, producer, topics } from './broker.suite';
import { GroupConsumer } from './group-consumer';
import { TRUSTED_MS } from './offset-watch';

/** A group may wait out its whole rebalance timeout. */
const REJOINS_WITHIN_MS = 60_000;

const topic = `${topics.retries('customer')}.recreated`;
const handled: string[] = [];
const consumer = new GroupConsumer(
  kafka,
  {
    groupId: topic,
    topics: [topic],
    durable: true,
    handle: async ({ messages }) => void handled.push(...messages.map(({ value }) => String(value))),
  },
  logger,
);

async function create() {
  await until('the topic to be made', () =>
    admin.createTopics({ topics: [{ topic }], waitForLeaders: false }).catch(() => false),
  );
  await until('its leader to have an empty log', async () => {
    const partitions = await admin.fetchTopicOffsets(topic).catch(() => undefined);
    return partitions?.[0]?.high === '0';
  });
}

/** The controller answers before the broker has acted, and until then a busy one still writes to the old log. */
async function remove() {
  await admin.deleteTopics({ topics: [topic] });
  await until(
    'the broker to drop its offset',
    async () => (await admin.fetchOffsets({ groupId: topic })).length === 0,
  );
}

async function publish(name, count) {
  const values = Array.from({ length: count }, (_, number) => `${name} ${number}`);
  await producer.send({ topic, messages: values.map((value) => ({ partition: 0, value })) });
  return values;
}

const committed = (count) =>
  until(`offset ${count}`, async () => {
    const [stored] = await admin.fetchOffsets({ groupId: topic });
    return stored?.partitions.some(({ offset }) => offset === String(count));
  });

/** Holds the consumer before a fetch, so that like a frozen process it never finds the topic missing. */
async function pause() {
  const { fetch } = ConsumerGroup.prototype;
  let resume;
  ConsumerGroup.prototype.fetch = async function (nodeId) {
    ConsumerGroup.prototype.fetch = fetch;
    await new Promise((resolve) => (resume = resolve));
    return fetch.call(this, nodeId);
  };
  await until('the consumer to pause', () => resume !== undefined);
  return resume;
}

beforeAll(async () => {
  await create();
  await publish('old', 10);
  await consumer.start();
  await committed(10);
});

afterAll(async () => {
  await consumer.stop();
  await admin.deleteTopics({ topics: [topic] });
});

it.each(['longer than', 'as long as'])(
  'reads all of a recreated topic that is %s the old one',
  async (name) => {
    const resume = await pause();
    const pausedAt = performance.now();
    await remove();
    await create();
    const published = await publish(name, 30);
    handled.length = 0;
    await until('the last check to lapse', () => performance.now() - pausedAt > TRUSTED_MS);
    resume();
    await until('the last message', () => handled.includes(published.at(-1)), REJOINS_WITHIN_MS);
    expect(handled).toEqual(published);
    await committed(30);
  },
);
