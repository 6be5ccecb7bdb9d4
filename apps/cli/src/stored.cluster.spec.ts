import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICES, randomId } from '@redress/contracts';
import { DataFolder, EMPTY } from '@redress/event-store';
import { envelopesIn, withLogs } from '@redress/history';
import { ClusterStorage, Settings, quietLogger } from '@redress/platform';
// eslint-disable-next-line @nx/enforce-module-boundaries -- exporting it would put a test server in the product
import { EventStoreDbStandIn } from '../../../libs/event-store/src/stores/eventstoredb/stand-in.suite';
import { newFolder, run } from './built-command.suite';
import { usePlayedShop } from './played-shop.suite';

const { data } = usePlayedShop(
  'dead-earbud',
  'failed-replacement',
  'duplicate-charge',
  'late-again',
  'lost-parcel',
  'cancellation',
  'return',
  'gateway-rejects',
);
const standIn = new EventStoreDbStandIn();
const logged = [];
let commands, onSqlite;

const eventsOf = (name) => logged.filter(({ service }) => service === name).map(({ event }) => event);

/** Events and keys, which is all that these commands read. */
async function copyTo(env) {
  const source = new DataFolder(data);
  const target = new ClusterStorage(new Settings(env), quietLogger(), 'fail');
  try {
    for (const service of SERVICES) {
      const [from, to] = [await source.storageOf(service), await target.storageOf(service)];
      const heads = new Map();
      for (const event of eventsOf(service)) {
        await to.events.append(event.stream, heads.get(event.stream) ?? EMPTY, [event]);
        heads.set(event.stream, event);
      }
      const keys = from.keys.selectFrom('customer_keys').selectAll().where('service', '=', service);
      for (const key of await keys.execute()) await to.keys.insertInto('customer_keys').values(key).execute();
    }
  } finally {
    source.close();
    await target.close();
  }
}

async function outputs(where, env = {}) {
  const ended = Object.entries(commands).map(async ([name, args]: [string, string[]]) => [
    name,
    await run([name, ...args, ...where], { env }),
  ]);
  return Object.fromEntries(await Promise.all(ended));
}

beforeAll(async () => {
  await standIn.start();
  await withLogs({ data }, async (logs) => {
    for (const service of SERVICES)
      for await (const event of envelopesIn(logs[service])) logged.push({ service, event });
  });
  const { caseId } = eventsOf('customer').find(({ type }) => type === 'CaseOpened').data;
  const { rulebook } = eventsOf('policy').find(({ type }) => type === 'RulebookPublished').data;
  const candidate = join(newFolder(), 'candidate.json');
  writeFileSync(candidate, JSON.stringify({ ...rulebook, caps: { perRefund: { USD: 5000 } } }));
  commands = {
    audit: [],
    replay: ['case', caseId],
    backtest: [candidate],
    diagnose: [caseId, '--rubric', 'Refunds a faulty item.', '--json'],
  };
  onSqlite = await outputs(['--data', data]);
});
afterAll(() => standIn.stop());

it('audits, replays, back-tests and diagnoses the sample stories on SQLite', () => {
  const prints = (text) => ({ code: 0, stderr: '', stdout: expect.stringContaining(text) });
  expect(onSqlite).toEqual({
    audit: prints(`Audited ${logged.length} events: no findings.`),
    replay: prints('earbud'),
    backtest: prints('86.40 USD → 86.40 USD, with an exception (refund cap)'),
    diagnose: prints('ablation'),
  });
});

it.each([
  ['PostgreSQL', () => ({})],
  ['the EventStoreDB stand-in', () => ({ REDRESS_EVENTS_URL: standIn.url })],
])('prints the same with --cluster when the events are in %s', async (_store, settings) => {
  const env = {
    REDRESS_DATABASE_URL: process.env.TEST_DATABASE_URL,
    REDRESS_NAMESPACE: randomId('read'),
    ...settings(),
  };
  await copyTo(env);
  expect(await outputs(['--cluster'], env)).toEqual(onSqlite);
});
