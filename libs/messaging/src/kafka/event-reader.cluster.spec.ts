import { Controller } from '@nestjs/common';
import { COMPLAINT_SUBMITTED, MAX_INPUT_BYTES } from '@redress/contracts';
import { until } from '@redress/testing';
import { CompressionCodecs, CompressionTypes, ConfigResourceTypes } from 'kafkajs';
import { OnInbound } from '..';
import { admin, deadLettersOf, kafka, producer, startReplica, topics } from './broker.suite';

const topic = topics.channel(COMPLAINT_SUBMITTED);
const handled = [];
const handle = jest.fn();
let replica;

@Controller()
class Complaints {
  @OnInbound(COMPLAINT_SUBMITTED) async submitted(message) {
    await handle(message);
    handled.push(message);
  }
}

const complaint = (id, { key = 'c', text = 'It broke', ...changes }: Record<string, unknown> = {}) => ({
  key,
  headers: { 'content-type': 'application/cloudevents+json' },
  value: JSON.stringify({
    specversion: '1.0',
    source: '/shop',
    type: 'complaint.submitted',
    id,
    data: { customerId: key, text },
    ...changes,
  }),
});
const send = (...messages) => producer.send({ topic, messages });
const arrived = (id) => until(`${id} to be handled`, () => handled.find(({ origin }) => origin.id === id));
const ids = () => handled.map(({ origin }) => origin.id);
const compressWith = (value) =>
  admin.alterConfigs({
    validateOnly: false,
    resources: [
      { type: ConfigResourceTypes.TOPIC, name: topic, configEntries: [{ name: 'compression.type', value }] },
    ],
  });

/** Sends the messages and a good one behind them, and answers their dead letters in that order. */
async function deadLettersFor(...messages) {
  const behind = `behind-${Math.random()}`;
  const [{ partition, baseOffset }] = await send(...messages, complaint(behind));
  await arrived(behind);
  const letters = await deadLettersOf('customer').list();
  return messages.map((_, index) =>
    letters.find(({ id }) => id === `${topic}/${partition}/${Number(baseOffset) + index}`),
  );
}

async function lag() {
  const { values } = await replica.metrics.getSingleMetric('redress_consumer_lag_messages').get();
  return values.find(({ labels }) => labels.topic === topic)?.value;
}

beforeAll(async () => {
  await send(complaint('early'));
  replica = await startReplica('customer', Complaints);
});
afterEach(() => {
  handle.mockReset();
  handled.length = 0;
});

it('reads what was sent before its group first joined', async () => {
  expect((await arrived('early')).data).toEqual({ customerId: 'c', text: 'It broke' });
});

describe('compression', () => {
  afterAll(() => compressWith('producer'));

  it.each([
    ['gzip', CompressionTypes.GZIP],
    ['snappy', CompressionTypes.Snappy],
    ['lz4', CompressionTypes.LZ4],
    ['zstd', CompressionTypes.ZSTD],
  ])('reads a %s batch of many blocks, as the broker writes it', async (name, type) => {
    const codec = jest.spyOn(CompressionCodecs, type);
    await compressWith(name);
    await until('the broker to compress', async () => {
      await send(complaint('probe', { type: 'other' }));
      return codec.mock.calls.length > 0;
    });
    const texts = Array.from({ length: 100 }, (_, n) => `${name} café ${n} `.repeat(150).trim());
    await send(...texts.map((text, n) => complaint(`${name}-${n}`, { text })));
    await arrived(`${name}-99`);
    expect(handled.map(({ data }) => data.text)).toEqual(texts);
    codec.mockRestore();
  });
});

it('takes both CloudEvents modes for one event, and tells events apart by source and id', async () => {
  const attributes = {
    ce_specversion: '1.0',
    ce_source: '/shop',
    ce_type: 'complaint.submitted',
    ce_id: '1',
  };
  await send(
    complaint('1'),
    { ...complaint('1'), headers: { 'Content-Type': 'Application/CloudEvents+JSON; charset=UTF-8' } },
    { key: 'c', headers: attributes, value: JSON.stringify({ customerId: 'c', text: 'It broke' }) },
    complaint('1', { source: '/app' }),
  );
  await until('all four', () => handled.length === 4);
  const [first, shouted, binary, other] = handled;
  expect([shouted, binary]).toEqual([first, first]);
  expect(other.cause.id).not.toBe(first.cause.id);
});

it('takes the data from data_base64', async () => {
  const data = { customerId: 'c', text: 'The café set broke' };
  const encoded = Buffer.from(JSON.stringify(data)).toString('base64');
  await send(complaint('encoded', { data: undefined, data_base64: encoded }));
  expect((await arrived('encoded')).data).toEqual(data);
});

it('dead-letters what can never be handled with its cause, and goes on', async () => {
  const good = complaint('bad');
  const cases = [
    [{ key: 'c', value: null }, 'value must be JSON in UTF-8'],
    [{ ...good, value: '{"text": "my addr' }, 'value must be JSON in UTF-8'],
    [{ ...good, value: Buffer.from([0, 0xff]) }, 'value must be JSON in UTF-8'],
    [{ ...good, value: '7' }, 'type is required'],
    [{ ...good, headers: {} }, 'send the header ce_type'],
    [complaint('bad', { text: 'x'.repeat(MAX_INPUT_BYTES) }), `the limit is ${MAX_INPUT_BYTES}`],
    [complaint('bad', { data: { text: 'It broke' } }), 'customerId is required'],
    [complaint('bad', { specversion: '0.3' }), 'specversion'],
    [complaint('bad', { data_base64: 'e30=' }), 'data_base64 must not be sent together with data'],
    [complaint('bad', { data: undefined, data_base64: '{}' }), 'data_base64 must be Base64'],
    [
      {
        key: 'c',
        value: '{',
        headers: { constructor: 'a', toString: 'b', ['__proto__']: 'e', twice: ['c', 'd'] },
      },
      'JSON',
    ],
  ];
  const letters = await deadLettersFor(...cases.map(([message]) => message));
  expect(letters.map((letter) => letter?.cause)).toEqual(
    cases.map(([, cause]) => expect.stringContaining(cause)),
  );
  expect(letters[1].record.value.toString()).toBe('{"text": "my addr');
  expect(handled).toHaveLength(1);
});

it('dead-letters a message that is too large to keep once it is decompressed', async () => {
  const messages = [complaint('huge', { text: 'x'.repeat(3_000_000) }), complaint('after')];
  await producer.send({ topic, messages, compression: CompressionTypes.GZIP });
  await arrived('after');
  expect(await deadLettersOf('customer').list()).toContainEqual(
    expect.objectContaining({ cause: expect.stringMatching(/is 3000\d+ bytes/) }),
  );
});

it("takes a dead letter's origin from the broker, whatever the sender's headers say", async () => {
  const headers = { 'Redress-Origin': `${topics.events('policy')}/0/0`, 'REDRESS-RETRIES': '9' };
  expect(await deadLettersFor({ key: 'c', value: '{', headers })).toMatchObject([{ topic, retries: 0 }]);
});

it('retries a dead letter that only just fitted the limit', async () => {
  handle.mockRejectedValueOnce(new TypeError('a bug'));
  const room = MAX_INPUT_BYTES - complaint('full', { padding: '' }).value.length - 50;
  const letters = await deadLettersFor(complaint('full', { padding: 'x'.repeat(room) }));
  expect(letters).toMatchObject([{ cause: 'a bug' }]);
  await deadLettersOf('customer').retry(letters);
  await arrived('full');
});

it('ignores a type that it does not know, whatever its data', async () => {
  const photo = complaint('photo', { type: 'complaint.photo', data: undefined, data_base64: '/9j/' });
  const withdrawal = complaint('new', { type: 'complaint.withdrawn' });
  expect(await deadLettersFor(withdrawal, photo)).toEqual([undefined, undefined]);
  expect(handled).toHaveLength(1);
});

it("waits out an outage, shows it as lag, and keeps each key's order", async () => {
  const deadBefore = (await deadLettersOf('customer').list()).length;
  let down = true;
  handle.mockImplementation(({ origin }) =>
    down && origin.id === 'a1' ? Promise.reject(new Error('down')) : 0,
  );
  await send(
    ...['a1', 'b1', 'a2', 'b2', 'a3'].map((id) => ({ ...complaint(id, { key: id[0] }), partition: 0 })),
  );
  await until('several tries', () => handle.mock.calls.length > 5);
  await until('the earlier messages to be committed', async () => (await lag()) <= 5);
  expect(ids()).toEqual(['b1', 'b2']);
  expect(await lag()).toBe(5);

  down = false;
  await until('the lag to end', async () => (await lag()) === 0);
  expect(ids()).toEqual(['b1', 'b2', 'a1', 'a2', 'a3']);
  expect(await deadLettersOf('customer').list()).toHaveLength(deadBefore);
});

it("handles a later batch while another key's earlier one is under way, and commits neither until both end", async () => {
  let finish;
  const held = new Promise((resolve) => (finish = resolve));
  handle.mockImplementation(({ origin }) => origin.id === 'slow1' && held);
  const sendAlone = (id) => send({ ...complaint(id, { key: id.slice(0, -1) }), partition: 0 });
  await sendAlone('slow1');
  await until('the first try', () => handle.mock.calls.length === 1);
  await sendAlone('slow2');
  await sendAlone('quick1');
  await arrived('quick1');
  expect([ids(), await lag()]).toEqual([['quick1'], 3]);

  finish();
  await until('the lag to end', async () => (await lag()) === 0);
  expect(ids()).toEqual(['quick1', 'slow1', 'slow2']);
});

it('leaves what it had read ahead to the replica that comes after it', async () => {
  handle.mockImplementation(({ origin }) => origin.id === 'stuck1' && Promise.reject(new Error('down')));
  for (const id of ['stuck1', 'stuck2', 'other1'])
    await send({ ...complaint(id, { key: id.slice(0, -1) }), partition: 0 });
  await arrived('other1');
  await replica.stop();
  handle.mockReset();
  replica = await startReplica('customer', Complaints);
  await until('the lag to end', async () => (await lag()) === 0);
  expect(ids().filter((id) => id.startsWith('stuck'))).toEqual(['stuck1', 'stuck2']);
});

it('fails its check while the consumer is dead, and comes back by itself', async () => {
  const health = () => Promise.resolve(0).then((graceMs) => replica.transport.check(graceMs));
  const gzip = CompressionCodecs[CompressionTypes.GZIP]();
  // kafkajs gives up for good on a TypeError.
  const codec = jest
    .spyOn(CompressionCodecs, CompressionTypes.GZIP)
    .mockReturnValue({ ...gzip, decompress: () => Promise.reject(new TypeError('no such codec')) });
  await producer.send({ topic, messages: [complaint('fatal')], compression: CompressionTypes.GZIP });
  const failure = await until('the check to fail', () => health().catch((error) => error));
  expect(failure.message).toMatch(/customer\.events is down: .*no such codec/);
  expect(() => replica.transport.check(60_000)).not.toThrow();

  codec.mockRestore();
  await arrived('fatal');
  await expect(health()).resolves.toBeUndefined();
});

it('sets a few timers for each request while idle, and none in between', async () => {
  const idle = kafka.consumer({ groupId: topics.group('customer', 'idle'), maxWaitTimeInMs: 500 });
  await idle.subscribe({ topic });
  await idle.run({ eachMessage: () => Promise.resolve() });
  const timers = jest.spyOn(globalThis, 'setTimeout');
  await new Promise((resolve) => {
    let fetches = 0;
    idle.on(idle.events.FETCH, () => ++fetches === 3 && resolve(0));
  });
  const count = timers.mock.calls.length;
  timers.mockRestore();
  await idle.disconnect();
  expect(count).toBeLessThan(100);
});
