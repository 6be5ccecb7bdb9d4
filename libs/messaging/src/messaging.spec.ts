import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Controller, Module, type INestMicroservice } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Payload } from '@nestjs/microservices';
import { CATALOGS, LIST_ORDERS, OfQuote } from '@redress/contracts';
import { DataFolder, Runtime, systemClock } from '@redress/event-store';
import { until } from '@redress/testing';
import { pino } from 'pino';
import { InProcessTransport, OnEvent, OnRequest, Relay, Requests, toMessage } from '.';

const [first, second, answer] = [jest.fn(), jest.fn(), jest.fn()];

@Controller()
class Consumer {
  @OnEvent('customer', 'OfferDeclined') first(@Payload() message: unknown) {
    return first(message);
  }
  @OnEvent('customer', 'OfferDeclined') second(message: unknown) {
    return second(message);
  }
  @OnRequest(LIST_ORDERS) answer(@Payload() query: unknown) {
    return answer(query);
  }
}

@Module({ controllers: [Consumer] })
class Consumers {}

const data = { caseId: 'k', quoteId: 'q' };
const event = (more = {}) => ({
  specversion: '1.0' as const,
  id: 'e',
  source: 's',
  type: 'OfferDeclined',
  subject: 'case-k',
  time: systemClock.now(),
  schemaversion: 1,
  actor: 'a',
  customerid: 'c',
  data,
  ...more,
});
const transport = new InProcessTransport();
let app: INestMicroservice;

beforeAll(async () => {
  app = await NestFactory.createMicroservice(Consumers, { strategy: transport.server, logger: false });
  await app.listen();
});
afterAll(() => app.close());
beforeEach(() => jest.resetAllMocks());

it('gives both handlers the known fields, and ignores unknown types', async () => {
  expect(
    await transport.publish('customer', [event({ data: { ...data, x: 1 } }), event({ type: 'New' })]),
  ).toEqual([]);
  for (const handler of [first, second])
    expect(handler.mock.calls).toEqual([[{ customerId: 'c', data, cause: { id: 'e', actor: 'a' } }]]);
});

it('keeps an invalid event from the handlers', async () => {
  const [refused] = await transport.publish('customer', [event({ data: { caseId: 'k' } })]);
  expect(refused?.cause.message).toBe('quoteId is required');
  expect(first).not.toHaveBeenCalled();
});

it('sets aside a newer version of an event, even one that fits the known shape', async () => {
  const [refused] = await transport.publish('customer', [event({ schemaversion: 2 })]);
  expect(refused?.cause.message).toBe(
    'OfferDeclined version 2 was sent by a newer release of Redress. Upgrade this one.',
  );
  expect(first).not.toHaveBeenCalled();
});

it('upcasts for consumers', () => {
  const catalog = {
    ...CATALOGS.customer,
    published: { OfferDeclined: OfQuote },
    upcasters: { OfferDeclined: [() => data] },
  };
  expect(toMessage(catalog, event({ data: {} })).data).toEqual(data);
  expect(toMessage(catalog, event({ schemaversion: 2 })).data).toEqual(data);
});

it("holds back one customer's later events in an outage, and no other's", async () => {
  first.mockRejectedValueOnce(new Error('down'));
  const events = [event({ id: '1' }), event({ id: '2' }), event({ id: '3', customerid: 'd' })];
  await expect(transport.publish('customer', events)).rejects.toThrow('down');
  expect(second.mock.calls.map(([{ cause }]) => cause.id)).toEqual(['1', '3']);
});

it('checks who asks, the query and the answer', async () => {
  const ask = (customerId: string, from: 'agent' | 'payments' = 'agent') =>
    new Requests(from, transport).ask(LIST_ORDERS, { customerId });
  answer.mockResolvedValueOnce({ orders: [] }).mockResolvedValueOnce({});
  expect(await ask('c')).toEqual({ orders: [] });
  await expect(ask('c')).rejects.toThrow('orders is required');
  await expect(ask('')).rejects.toThrow('customerId must be');
  await expect(ask('c', 'payments')).rejects.toThrow('may not ask');
});

it('retries an outage, parks poison, and delivers that at the next start', async () => {
  const path = mkdtempSync(join(tmpdir(), 'redress-'));
  const folder = new DataFolder(path);
  const runtime = new Runtime(
    { ...CATALOGS.customer, privateEvents: {} },
    await folder.storageOf('customer'),
    systemClock,
    pino({ level: 'silent' }),
  );
  const parked = () => runtime.storage.tables.selectFrom('parked_events').select('cause').execute();
  await runtime.log.append('case-k', { revision: -1, hash: '' }, [{ type: 'OfferDeclined', data }], {
    time: systemClock.now(),
    actor: 'a',
    customerId: 'c',
  });
  first.mockRejectedValueOnce(new Error('down')).mockRejectedValueOnce(new TypeError('bug'));
  for (const expected of [[{ cause: 'bug' }], []]) {
    const relay = new Relay(runtime, transport);
    relay.start();
    await until('the relay', async () => (await parked()).length === expected.length).finally(() =>
      relay.stop(),
    );
    expect(await parked()).toEqual(expected);
  }
  expect(first).toHaveBeenCalledTimes(3);
  folder.close();
  rmSync(path, { recursive: true });
});
