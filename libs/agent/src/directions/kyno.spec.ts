import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { CallToolRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { plus } from '@redress/contracts';
import { systemClock } from '@redress/event-store';
import { Settings } from '@redress/platform';
import { serveOnLoopback } from '@redress/testing';
import { DirectionConfig } from './direction.config';
import { KynoDirection, REST_MS } from './kyno.client';

const TOKEN = 'kyno-token';
const FULL = {
  version: 3,
  mission: 'Resolve promptly',
  declaration: 'We care.',
  principles: [{ title: 'Be fair', description: 'To all.' }],
  change_note: 'Third',
  created_by: null,
};
const EMPTY = { version: 0, mission: '', declaration: '', principles: [], change_note: null };

const stops = [];
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

/** Why Kyno 1.0.0 refuses a call, if it does: see its `kyno/mcp/tools.py` and `check_constitution_key`. */
function refusalOf({ name, arguments: { constitution_key: key = 'default', detail = 'compact', ...rest } }) {
  if (name !== 'get_constitution') return `unknown tool: ${name}`;
  if ('constitution' in rest || !['compact', 'full'].includes(detail)) return 'Input validation error';
  return /^[a-z0-9]+(-[a-z0-9]+)*$/.test(key) ? undefined : `'${key}' is not a valid constitution key`;
}

/** A stand-in for Kyno on the SDK's server, with sessions and a bearer token, and a source that reads from it. */
async function standIn({ token = TOKEN, key = 'support', path = '/mcp/' } = {}) {
  const kyno = { text: JSON.stringify(FULL), hangsOn: '', requests: 0, calls: [], sessions: new Map() };

  async function newSession() {
    const { server } = new McpServer(
      { name: 'kyno-stand-in', version: '0' },
      { capabilities: { tools: {} } },
    );
    server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
      kyno.calls.push(params);
      const refusal = refusalOf(params);
      if (refusal) return { isError: true, content: [{ type: 'text', text: refusal }] };
      const text = params.arguments.constitution_key === 'support' ? kyno.text : JSON.stringify(EMPTY);
      return { content: [{ type: 'text', text }] };
    });
    const transport = new WebStandardStreamableHTTPServerTransport({
      enableJsonResponse: true,
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void kyno.sessions.set(id, transport),
    });
    await server.connect(transport);
    return transport;
  }

  const http = await serveOnLoopback(async ({ method, url, headers, body }) => {
    if (url.pathname !== '/mcp/') return { status: 404, body: {} };
    if (method !== 'POST') return { status: 405, body: {} };
    kyno.requests += 1;
    if (headers.authorization !== `Bearer ${TOKEN}`) return { status: 401, body: { error: 'unauthorized' } };
    if (JSON.parse(body).method === kyno.hangsOn) return new Promise(() => undefined);
    const id = headers['mcp-session-id'];
    const session = id ? kyno.sessions.get(id) : await newSession();
    if (!session) return { status: 404, body: {} };
    const answer = await session.handleRequest(new Request(url, { method, headers, body }));
    return {
      status: answer.status,
      headers: Object.fromEntries(answer.headers),
      body: answer.body ? await answer.json() : undefined,
    };
  });

  let now = '2026-01-01T00:00:00.000Z';
  const source = new KynoDirection({ url: new URL(path, http.url), token, key }, { now: () => now });
  stops.push(() => source.onModuleDestroy().then(() => http.close()));
  return { kyno, source, rest: () => (now = plus(now, REST_MS)) };
}

it('reads the full constitution under its key, afresh each time and over one session', async () => {
  const { kyno, source } = await standIn();
  const { mission, declaration, principles } = FULL;
  expect(await source.fetch()).toEqual({
    key: 'support',
    version: 3,
    note: 'Third',
    direction: { mission, declaration, principles },
  });
  kyno.text = JSON.stringify({ ...FULL, version: 4 });
  expect(await source.fetch()).toMatchObject({ version: 4 });

  const read = { name: 'get_constitution', arguments: { constitution_key: 'support', detail: 'full' } };
  expect(kyno.calls).toEqual([read, read]);
  expect(kyno.sessions.size).toBe(1);
});

it.each([
  [{ token: 'wrong' }, 'Kyno refused the token (HTTP 401)'],
  [{ key: 'suport' }, 'Kyno has no constitution named suport'],
  [{ key: 'Support' }, "Kyno refused: 'Support' is not a valid constitution key"],
  [{ path: '/' }, 'its path is /mcp/'],
])('names the cause when it is set up with %j', async (mistake, cause) => {
  await expect((await standIn(mistake)).source.fetch()).rejects.toThrow(cause);
});

it('says that a Kyno that has stopped is unreachable', async () => {
  const stopped = await serveOnLoopback(() => ({ status: 200 }));
  await stopped.close();
  const url = new URL('/mcp/', stopped.url);
  await expect(new KynoDirection({ url, token: TOKEN, key: 'support' }, systemClock).fetch()).rejects.toThrow(
    `Kyno is unreachable at ${url}: ECONNREFUSED`,
  );
});

it.each([
  ['not json', 'JSON'],
  [JSON.stringify({ ...FULL, principles: 'none' }), 'principles'],
  [JSON.stringify({ ...FULL, version: undefined }), 'version is required'],
])('fails on the answer %s', async (text, cause) => {
  const { kyno, source } = await standIn();
  kyno.text = text;
  await expect(source.fetch()).rejects.toThrow(cause);
});

it('misses no pull when Kyno has restarted', async () => {
  const { kyno, source } = await standIn();
  await source.fetch();
  kyno.sessions.clear();
  expect(await source.fetch()).toMatchObject({ version: 3 });
});

it.each(['initialize', 'notifications/initialized', 'tools/call'])(
  'gives up on a Kyno that hangs at %s, leaves it alone for a while, and then reconnects',
  async (method) => {
    const { kyno, source, rest } = await standIn();
    kyno.hangsOn = method;
    await expect(source.fetch()).rejects.toThrow(/unreachable .* timed out/);

    kyno.hangsOn = '';
    kyno.requests = 0;
    await expect(source.fetch()).rejects.toThrow('not asked again');
    expect(kyno.requests).toBe(0);

    rest();
    expect(await source.fetch()).toMatchObject({ version: 3 });
  },
);

it('needs a token with its address', () => {
  const settings = new Settings({ REDRESS_KYNO_URL: 'http://127.0.0.1:8080/mcp' });
  expect(() => new DirectionConfig(settings)).toThrow('REDRESS_KYNO_TOKEN must be set');
});
