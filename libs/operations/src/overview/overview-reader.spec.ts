import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DAY, MINUTE, SERVICES, plus } from '@redress/contracts';
import { DataFolder, EMPTY } from '@redress/event-store';
import { logsOn } from '@redress/history';
import { NOW, until } from '@redress/testing';
import { ReadOnlyLogs } from '../read-only-logs';
import { Figures } from './figures';
import { OverviewReader } from './overview-reader';
import { SnapshotFile } from './snapshot-file';

const logger = { warn: jest.fn() };
let scratch, cache, folders, cases, shop, heard;

beforeEach(async () => {
  scratch = mkdtempSync(join(tmpdir(), 'redress-overview-'));
  cache = join(scratch, 'overview.cache');
  [folders, cases] = [[], 0];
  shop = await openShop('shop');
  heard = jest.spyOn(Figures.prototype, 'hearCustomer');
});

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  for (const folder of folders) folder.close();
  rmSync(scratch, { recursive: true });
});

async function openShop(name) {
  const folder = new DataFolder(join(scratch, name));
  folders.push(folder);
  const storages = {};
  for (const service of SERVICES) storages[service] = await folder.storageOf(service);
  return storages;
}

/** Each case is one event in Customer's log and one in Agent's. */
async function openCases(count) {
  const { customer, agent } = await logsOn(async (service) => shop[service]);
  const record = ({ log }, type, data) =>
    log.append(`case-${data.caseId}`, EMPTY, [{ type, data }], { time: NOW, actor: 'redress:test' });
  const caseIds = Array.from({ length: count }, () => `case_${++cases}`);
  await Promise.all(caseIds.map((caseId) => record(customer, 'CaseOpened', { caseId })));
  await Promise.all(
    caseIds.map((caseId) => record(agent, 'StepTaken', { caseId, turn: 1, planner: 'model' })),
  );
}

function start({ folder, now } = { folder: scratch, now: NOW }) {
  const logs = new ReadOnlyLogs(shop);
  const reader = new OverviewReader(logs, folder, { now: () => now }, logger);
  reader.onModuleInit();
  return {
    read: () => until('whole figures', () => reader.read(90).then((answer) => !answer.catchingUp && answer)),
    stop: () => Promise.all([logs.onModuleDestroy(), reader.onModuleDestroy()]),
  };
}

async function readAfterStart(options) {
  const server = start(options);
  return server.read().finally(server.stop);
}

const foldFromStart = () => readAfterStart({ folder: undefined, now: NOW });

it('saves as it stops, unasked, and after a restart hears only what is new', async () => {
  await openCases(250);
  const server = start();
  await openCases(3);
  await server.stop();
  expect(statSync(cache).mode & 0o777).toBe(0o600);
  await openCases(300);
  heard.mockClear();
  const overview = await readAfterStart();
  expect(heard).toHaveBeenCalledTimes(300);
  expect(overview).toMatchObject({ cases: { opened: 553 }, takeovers: { modelTurns: 553 } });
  expect(overview).toEqual(await foldFromStart());
});

it('reads on and saves each minute, so that a crash leaves little to read', async () => {
  jest.useFakeTimers({
    doNotFake: ['setTimeout', 'setImmediate', 'nextTick', 'queueMicrotask', 'Date', 'performance'],
  });
  const server = start();
  await server.read();
  await openCases(500);
  jest.advanceTimersByTime(MINUTE);
  await until('a snapshot', () => existsSync(cache));
  await server.stop();
});

it.each([
  ['cut short', () => writeFileSync(cache, readFileSync(cache).subarray(0, -10))],
  [
    'damaged',
    () => writeFileSync(cache, readFileSync(cache, 'latin1').replace('case_1', 'case_9'), 'latin1'),
  ],
  [
    'of another format',
    async () => {
      const file = new SnapshotFile(scratch);
      await file.write({ ...(await file.read()), version: 0 });
    },
  ],
  [
    'from a clock that ran ahead',
    () => {
      rmSync(cache);
      return readAfterStart({ folder: scratch, now: plus(NOW, 100 * DAY) });
    },
  ],
])('folds from the start if the snapshot is %s', async (_, spoil) => {
  await openCases(2);
  const before = await readAfterStart();
  await spoil();
  heard.mockClear();
  expect(await readAfterStart()).toEqual(before);
  expect(heard).toHaveBeenCalledTimes(2);
});

it.each([0, 5])('forgets what a restored log has lost, with %i cases since', async (since) => {
  await openCases(2);
  cpSync(join(scratch, 'shop'), join(scratch, 'backup'), { recursive: true });
  await openCases(3);
  await readAfterStart();
  shop = await openShop('backup');
  await openCases(since);
  heard.mockClear();
  expect((await readAfterStart()).cases.opened).toBe(2 + since);
  expect(heard).toHaveBeenCalledTimes(2 + since);
});

it('starts again when a log goes back while it runs', async () => {
  await openCases(3);
  const server = start();
  await server.read();
  const { events } = (await openShop('empty')).customer;
  for (const read of ['readAll', 'readStream'])
    jest.spyOn(shop.customer.events, read).mockImplementation(events[read].bind(events));
  expect((await server.read()).cases.opened).toBe(0);
  await server.stop();
});

it('keeps nothing of a log that goes back between two pages', async () => {
  await openCases(250);
  const lost = shop.customer.events;
  shop = await openShop('restored');
  await openCases(300);
  jest.spyOn(shop.customer.events, 'readAll').mockImplementationOnce(lost.readAll.bind(lost));
  await readAfterStart();
  const { keys } = (await new SnapshotFile(scratch).read()).figures.cases;
  expect(keys).not.toContain('case_1');
  expect(keys).toHaveLength(300);
});

it('answers and stops, with a warning, when it cannot save', async () => {
  await openCases(1);
  expect((await readAfterStart({ folder: join(scratch, 'missing'), now: NOW })).cases.opened).toBe(1);
  expect(logger.warn).toHaveBeenCalledWith(expect.anything(), expect.stringContaining('could not save'));
});

it('reads nothing unasked without a cache folder', async () => {
  await openCases(1);
  await start({ folder: undefined, now: NOW }).stop();
  expect(heard).not.toHaveBeenCalled();
});
