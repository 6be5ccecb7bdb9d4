import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMPLAINT_SUBMITTED, LIST_ORDERS } from '@redress/contracts';
import { LocalKafka, freePort } from '@redress/local-cluster';
import { KafkaTransport, Topics, createKafka, inboundPattern, requestPattern } from '@redress/messaging';
import { Settings, kafkaAddressOf } from '@redress/platform';
import { until } from '@redress/testing';
import { Partitioners } from 'kafkajs';
import { pino } from 'pino';
import { Registry } from 'prom-client';
import { newFolder, run } from './built-command.suite';

const USERS = ['shop', 'customer', 'orders', 'agent'];
const topics = new Topics('redress');
const complaints = topics.channel(COMPLAINT_SUBMITTED);
const logger = pino({ level: 'silent' });
const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(newFolder(), name));
const transports = [];
let broker, firstRun;

const as = (user, mechanism = 'scram-sha-512') => ({
  KAFKA_BROKERS: broker.secureBrokers,
  KAFKA_TLS: 'true',
  KAFKA_TLS_CA_FILE: cert,
  KAFKA_TLS_CERT_FILE: cert,
  KAFKA_TLS_KEY_FILE: key,
  KAFKA_SASL_MECHANISM: mechanism,
  KAFKA_SASL_USERNAME: `redress-${user}`,
  KAFKA_SASL_PASSWORD: `secret-${user}`,
});
const kafkaOf = (user, mechanism?) =>
  createKafka(kafkaAddressOf(new Settings(as(user, mechanism))), user, logger);
const provision = () =>
  run(['topics', '--acls', '--partitions', '1'], { env: { KAFKA_BROKERS: broker.brokers } });

async function startService(service, handlers, mechanism?) {
  const metrics = new Registry();
  const transport = new KafkaTransport({
    service,
    kafka: kafkaOf(service, mechanism),
    topics,
    logger,
    metrics,
  });
  for (const [pattern, handler] of Object.entries(handlers)) transport.addHandler(pattern, handler);
  transports.push(transport);
  await transport.listen(() => undefined);
  return { transport, metrics };
}

async function write(user, topic, ...messages) {
  const producer = kafkaOf(user).producer({ createPartitioner: Partitioners.DefaultPartitioner });
  await producer.connect();
  await producer.send({ topic, messages }).finally(() => producer.disconnect());
}

beforeAll(async () => {
  const request =
    'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const [keyText, certText] = [key, cert].map((file) => readFileSync(file, 'utf8'));
  broker = await LocalKafka.start({
    users: Object.fromEntries(USERS.map((user) => [`redress-${user}`, `secret-${user}`])),
    tls: { key: keyText, cert: certText, clientCa: certText },
  });
  firstRun = await provision();
});
afterAll(async () => {
  await Promise.all(transports.map((transport) => transport.close()));
  await broker.stop();
});

describe('redress topics, on a broker with mutual TLS, SASL and ACLs', () => {
  it('creates every topic, and changes nothing the second time', async () => {
    expect(firstRun).toMatchObject({
      code: 0,
      stderr: '',
      stdout: expect.stringContaining('ACLs are in place'),
    });
    expect(firstRun.stdout.match(/^created/gm)).toHaveLength(topics.all().length);
    expect(await provision()).toEqual({
      ...firstRun,
      stdout: firstRun.stdout.replaceAll('created', 'exists '),
    });
  });

  it('lets services work as their own users', async () => {
    const [agent, orders] = await Promise.all([
      startService('agent', {}, 'plain'),
      startService('orders', { [requestPattern(LIST_ORDERS)]: () => ({ orders: [] }) }, 'scram-sha-256'),
    ]);
    expect(await agent.transport.request('agent', LIST_ORDERS, { customerId: 'c' })).toEqual({ orders: [] });
    expect(await agent.transport.publish('agent', [{ type: 'Any', customerid: 'c' }])).toEqual([]);
    expect(await orders.metrics.metrics()).toContain(
      'lag_messages{service="orders",topic="redress.orders.v1"} 0',
    );
  });

  it.each([
    ['agent', topics.events('policy')],
    ['agent', topics.retries('payments')],
    ['agent', complaints],
    ['shop', topics.events('customer')],
  ])('does not let %s write %s', async (user, topic) => {
    await expect(write(user, topic, { value: '{}' })).rejects.toThrow(/authoriz/i);
  });

  it.each([
    ['a wrong password', { KAFKA_SASL_PASSWORD: 'wrong' }, /authentication failed/i],
    ['a certificate that it does not trust', { KAFKA_TLS_CA_FILE: undefined }, /self.signed certificate/],
    ['a user who may not create topics', {}, /authorization failed/i],
  ])('names %s', async (_, changes, cause) => {
    const { code, stderr } = await run(['topics'], { env: { ...as('agent'), ...changes } });
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(cause) });
    expect(stderr.trim().split('\n')).toHaveLength(1);
  });

  it('names a broker that is not there', async () => {
    const address = `127.0.0.1:${await freePort()}`;
    const { code, stderr } = await run(['topics'], { env: { KAFKA_BROKERS: address } });
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(`ECONNREFUSED ${address}`) });
  });
});

describe("redress dead-letters, with the service's own user", () => {
  const deadLetters = (...args) =>
    run(['dead-letters', ...args, '--service', 'customer'], { env: as('customer') });
  const listed = (count) =>
    until(`${count} dead letters`, async () => {
      const letters = JSON.parse((await deadLetters('list', '--json')).stdout);
      return letters.length === count ? letters : undefined;
    });

  it('lists them, drops one whose retry succeeds, and lists again one that fails again', async () => {
    const handle = jest.fn().mockRejectedValueOnce(new TypeError('a \u001b[31mbug'));
    await startService('customer', { [inboundPattern('complaints', 'complaint.submitted')]: handle });
    const headers = { ce_type: 'complaint.submitted' };
    await write('shop', complaints, { headers, value: '{"text":"mine"}' }, { headers, value: '{' });
    await listed(2);
    const { stdout } = await deadLetters('list');
    expect(stdout).toContain(`customer  ${complaints}/0/1\n  value must be JSON in UTF-8`);
    expect(stdout).not.toContain('\u001b');

    expect((await deadLetters('retry', '--all')).stdout).toBe('Sent 2 back to customer.\n');
    expect(await listed(1)).toMatchObject([{ id: `${complaints}/0/1`, retries: 1 }]);
    expect(handle.mock.calls.map(([{ data }]) => data.text)).toEqual(['mine', 'mine']);
  });

  it('retries nothing if an id is unknown', async () => {
    expect(await deadLetters('retry', `${complaints}/0/1`, 'nope')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('customer has no dead letter nope. Nothing was retried.'),
    });
  });
});
