import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Controller, Get, Module, Res } from '@nestjs/common';
import { DataFolder } from '@redress/event-store';
import { until } from '@redress/testing';
import { SignJWT } from 'jose';
import { EventStreams, LogTail, MAX_STREAMS_PER_CALLER, Roles, Settings, embedded, startHost } from '..';

let host, events, newest;
const clients = [];

@Controller('events')
class Events {
  constructor(
    private readonly streams: EventStreams,
    private readonly tail: LogTail,
  ) {}

  @Get() @Roles('auditor') follow(@Res() reply) {
    return this.streams.serve(reply, (stream) => {
      newest = stream;
      return this.tail.follow({
        until: stream.ended,
        hear: ({ id }) => stream.send('it', async () => ({ id })),
      });
    });
  }
}

@Module({ controllers: [Events] })
class Tiny {}

const SECRET = 's'.repeat(32);
const folder = mkdtempSync(join(tmpdir(), 'redress-'));

async function connect({ sub = 'ada', expires = '1h', reads = true } = {}) {
  const token = await new SignJWT({ sub, role: 'auditor' })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime(expires)
    .sign(Buffer.from(SECRET));
  const request = get(`${host.url}/events`, { headers: { authorization: `Bearer ${token}` } });
  const [response] = await once(request, 'response');
  const client = { response, text: '', stream: newest };
  response.on('error', () => {});
  if (reads) response.on('data', (chunk) => (client.text += chunk));
  clients.push(client);
  return client;
}

const append = (id) =>
  events.append(`order-${id}`, { revision: -1, hash: '' }, [
    {
      id,
      stream: `order-${id}`,
      revision: 0,
      type: 'ReturnCancelled',
      schemaVersion: 1,
      time: new Date().toISOString(),
      actor: 'test',
      data: {},
      hash: '',
    },
  ]);

async function disconnectAll() {
  for (const { response } of clients) response.destroy();
  await until('the streams to end', () => clients.every(({ stream }) => stream.ended.aborted));
}

beforeAll(async () => {
  const settings = new Settings({ REDRESS_LOG_LEVEL: 'silent', REDRESS_JWT_SECRET: SECRET });
  const infrastructure = embedded(new DataFolder(folder), settings);
  const storage = await infrastructure.storageOf('orders');
  events = storage.events;
  // Only the tail reads this store, so that its reads can be counted.
  const tail = { provide: LogTail, useValue: new LogTail(storage, infrastructure.logger) };
  const streams = { provide: EventStreams, useValue: new EventStreams(infrastructure.logger) };
  const beside = [{ module: Tiny, providers: [tail, streams] }];
  host = await startHost({ services: [], beside, infrastructure, settings }, { host: '127.0.0.1', port: 0 });
});
afterEach(disconnectAll);
afterAll(() => rmSync(folder, { recursive: true }));

it('sends what is appended once it is open, in order, and nothing from before', async () => {
  await append('before');
  const client = await connect();
  expect(client.response.headers).toMatchObject({ 'x-accel-buffering': 'no' });
  await append('one');
  await append('two');
  await until('both', () => client.text.includes('two'));
  expect(client.text).toBe(':\n\nevent: it\ndata: {"id":"one"}\n\nevent: it\ndata: {"id":"two"}\n\n');
});

it('reads nothing while nobody listens, and does not send it to the next listener', async () => {
  await connect();
  await disconnectAll();
  const readAll = jest.spyOn(events, 'readAll');
  await append('unheard');
  expect(readAll).not.toHaveBeenCalled();
  const client = await connect();
  await append('heard');
  await until('the event', () => client.text.includes('"heard"'));
  expect(client.text).not.toContain('unheard');
});

it('ends when the token expires', async () => {
  const { response } = await connect({ expires: '2s' });
  await until('the end', () => response.complete, 4000);
});

it("caps one caller's streams, and counts a closed one no more", async () => {
  const first = await connect();
  for (let open = 1; open < MAX_STREAMS_PER_CALLER; open++) await connect();
  expect((await connect()).response.statusCode).toBe(429);
  expect((await connect({ sub: 'another' })).response.statusCode).toBe(200);
  first.response.destroy();
  await until('its end', () => first.stream.ended.aborted);
  expect((await connect()).response.statusCode).toBe(200);
});

it('drops a client that does not read', async () => {
  const { stream } = await connect({ reads: false });
  const text = 'x'.repeat(100_000);
  for (let i = 0; i < 500 && !stream.ended.aborted; i++) {
    await stream.send('it', async () => ({ i, text }));
    await nextTurn();
  }
  expect(stream.ended.aborted).toBe(true);
});

it('ends open streams when the host stops, read or not', async () => {
  const [reading] = [await connect(), await connect({ reads: false })];
  await host.stop();
  await until('the end', () => reading.response.complete);
}, 5000);
