import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Controller, Module, Post } from '@nestjs/common';
import { CATALOGS, OfTurn, Refused } from '@redress/contracts';
import { DataFolder } from '@redress/event-store';
import { until } from '@redress/testing';
import {
  Roles,
  RuntimeModule,
  Settings,
  ValidBody,
  embedded,
  secretKey,
  signToken,
  startHost,
  type Host,
} from '..';

const work = jest.fn();

@Controller('turns')
class Turns {
  @Post() @Roles('customer') post(@ValidBody(OfTurn) body: OfTurn) {
    return work(body);
  }
}

const catalog = { ...CATALOGS.orders, privateEvents: {} };

@Module({ imports: [RuntimeModule.register({ catalog })], controllers: [Turns] })
class Tiny {}

const settings = new Settings({ REDRESS_LOG_LEVEL: 'silent' });
const path = mkdtempSync(join(tmpdir(), 'redress-'));
const valid = '{"caseId":"k","turn":1}';
let host: Host;

async function post(body: string, headers = {}, role: 'customer' | 'auditor' = 'customer') {
  const authorization = `Bearer ${await signToken(settings, secretKey(settings, path), { sub: 'c', role }, 1)}`;
  return fetch(`${host.url}/turns`, {
    method: 'POST',
    body,
    headers: { authorization, 'content-type': 'application/json', ...headers },
  });
}

beforeAll(async () => {
  const hosting = {
    services: [{ catalog, module: Tiny }],
    infrastructure: embedded(new DataFolder(path), settings),
    settings,
  };
  host = await startHost(hosting, { host: '127.0.0.1', port: 0 });
});
afterAll(() => rmSync(path, { recursive: true }));

const failWith = (error: Error) => () => {
  work.mockRejectedValueOnce(error);
  return post(valid);
};

it.each([
  [400, 'invalid_input', () => post('{}')],
  [400, 'malformed_request', () => post('{')],
  [400, 'malformed_request', () => fetch(`${host.url}/turns/%zz`)],
  [401, 'unauthenticated', () => post(valid, { authorization: 'Bearer x' })],
  [403, 'forbidden', () => post(valid, {}, 'auditor')],
  [404, 'route_not_found', () => fetch(`${host.url}/nothing`)],
  [409, 'closed', failWith(new Refused({ code: 'closed', detail: 'Closed.' }))],
  [413, 'body_too_large', () => post(JSON.stringify('x'.repeat(270_000)))],
  [415, 'unsupported_media_type', () => post(valid, { 'content-type': 'text/plain' })],
  [503, 'unavailable', failWith(new Error('bug'))],
])('answers %i %s as a problem document', async (status, code, send) => {
  const response = await send();
  expect(await response.json()).toMatchObject({ status, code });
  expect(response.headers.get('content-type')).toContain('application/problem+json');
});

it('lets a client that is still sending a huge body read its refusal', async () => {
  for (let tries = 0; tries < 5; tries++) {
    const response = await post(JSON.stringify('x'.repeat(8_000_000)));
    expect(await response.json()).toMatchObject({ code: 'body_too_large' });
    expect(response.headers.get('connection')).toBe('keep-alive');
  }
});

it.each(['health/live', 'health/ready', 'openapi.json'])('serves %s to anyone', async (route) => {
  expect((await fetch(`${host.url}/${route}`)).status).toBe(200);
});

it('finishes a request that is under way, then stops without waiting on its connection', async () => {
  let finish: ((answer: object) => void) | undefined;
  work.mockImplementationOnce(() => new Promise((resolve) => (finish = resolve)));
  const response = post(valid);
  await until('the request', () => finish);
  const stopped = host.stop();
  await until('the port to close', () =>
    fetch(`${host.url}/health/live`).then(
      () => false,
      () => true,
    ),
  );
  finish?.({ done: true });
  expect(await (await response).json()).toEqual({ done: true });
  await stopped;
}, 3000);
