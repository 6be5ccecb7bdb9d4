import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { until } from '@redress/testing';
import Sqlite from 'better-sqlite3';
import { ROOT, newFolder, run, serve, tokenOf } from './built-command.suite';
import { usePlayedShop } from './replaying/played.suite';

const shop = usePlayedShop();
const ONE_LINE = /^redress: [^\n]*\n$/;

function zeroPageOf(data, name, table) {
  const file = join(data, `${name}.sqlite`);
  const db = new Sqlite(file);
  const { pageno, pgsize } = db
    .prepare("SELECT * FROM dbstat WHERE name = ? AND pagetype = 'leaf'")
    .get(table);
  db.close();
  const fd = openSync(file, 'r+');
  writeSync(fd, Buffer.alloc(pgsize), 0, pgsize, (pageno - 1) * pgsize);
  closeSync(fd);
}

function rowsOf(data, table) {
  const db = new Sqlite(join(data, 'payments.sqlite'));
  const rows = db.prepare(`SELECT * FROM ${table}`).all();
  db.close();
  return rows;
}

const readiness = async (url) => (await fetch(`${url}/health/ready`)).json();

it.each(['listings', 'listings_by_stream'])(
  'notices a zeroed page of %s, and repairs it under the server',
  async (table) => {
    const data = shop.copy();
    await run(['replay', 'read-models', '--data', data]);
    await (await serve(data)).stop();
    const [books, listings] = [rowsOf(data, 'sandbox_books'), rowsOf(data, 'listings')];
    zeroPageOf(data, 'payments', table);
    const server = await serve(data);
    expect(await readiness(server.url)).toMatchObject({
      status: 503,
      detail: expect.stringMatching(/payments.sqlite is damaged.*--repair/),
    });
    const check = ['replay', 'read-models', '--data', data];
    expect(await run(check)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('payments.sqlite is damaged'),
    });
    expect(await run([...check, '--repair'])).toMatchObject({ code: 0 });
    expect(await readiness(server.url)).toEqual({ status: 'ok' });
    expect((await server.call('/v1/refunds')).items).not.toHaveLength(0);
    await server.stop();
    expect([rowsOf(data, 'sandbox_books'), rowsOf(data, 'listings')]).toEqual([books, listings]);
  },
  120_000,
);

it('does not claim to repair what is no read model', async () => {
  const data = shop.copy();
  zeroPageOf(data, 'payments', 'sandbox_books');
  expect(await run(['replay', 'read-models', '--repair', '--data', data])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('restore a backup'),
  });
});

it.each([
  ['keys', 'customer_keys'],
  ['events', 'payments_events'],
])('names a damaged %s.sqlite, and sends for a backup', async (name, table) => {
  const data = shop.copy();
  zeroPageOf(data, name, table);
  expect(await run(['replay', 'read-models', '--repair', '--data', data])).toEqual({
    code: 1,
    stdout: expect.stringMatching(new RegExp(`${name}.sqlite is damaged.*restore a backup`)),
    stderr: '',
  });
});

it('refuses to back up a damaged log, and prints a stack only when debugging', async () => {
  const [data, to] = [shop.copy(), join(newFolder(), 'copy')];
  zeroPageOf(data, 'events', 'payments_events');
  expect(await run(['backup', '--data', data, '--to', to])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^redress: .*events.sqlite is damaged.*\n$/),
  });
  expect(existsSync(to)).toBe(false);
  const audit = ['audit', '--data', data];
  expect(await run(audit)).toMatchObject({ code: 1, stderr: expect.stringMatching(ONE_LINE) });
  expect((await run(audit, { env: { REDRESS_LOG_LEVEL: 'debug' } })).stderr).toMatch(/\n +at /);
});

it('serves on while its log file is full, says so, and recovers', async () => {
  const log = join(newFolder(), 'log');
  // The limit on a file's size stands in for a full disk. It is 1 or 2 GB, by the shell's unit.
  const script = 'ulimit -f 2000000; exec "$0" dist/cli/main.js serve --data "$1" --port 0 >> "$2"';
  writeFileSync(log, '');
  const server = spawn('/bin/sh', ['-c', script, process.execPath, newFolder(), log], { cwd: ROOT, env: {} });
  const ended = once(server, 'exit');
  try {
    const [url] = await until('the server', () => /http:[/.\d]+:\d+/.exec(readFileSync(log, 'utf8')), 50_000);
    async function fill() {
      truncateSync(log, 2 ** 32);
      await fetch(`${url}/v1/cases`);
      await until('the cause', async () =>
        /log cannot be written: EFBIG/.test((await readiness(url)).detail),
      );
    }
    await fill();
    expect((await fetch(`${url}/health/live`)).status).toBe(200);
    truncateSync(log, 0);
    expect(await readiness(url)).toEqual({ status: 'ok' });
    expect(readFileSync(log, 'utf8')).toContain('log lines were lost');
    await fill();
    server.kill('SIGTERM');
    expect(await ended).toEqual([0, null]);
  } finally {
    server.kill('SIGKILL');
  }
}, 120_000);

/** A server whose standard output is a pipe that the test controls. */
async function withServer(data, use) {
  const args = ['dist/cli/main.js', 'serve', '--data', data, '--port', '0'];
  const server = spawn(process.execPath, args, { cwd: ROOT, env: {} });
  try {
    let log = '';
    server.stdout.on('data', (chunk) => (log += chunk));
    const [url] = await until('the server', () => /http:[/.\d]+:\d+/.exec(log), 50_000);
    await use(server, url);
  } finally {
    server.kill('SIGKILL');
  }
}

const onLinux = process.platform === 'linux' ? it : it.skip;

onLinux(
  'is not ready while its data files cannot grow, and recovers with no request',
  async () => {
    const data = newFolder();
    await withServer(data, async ({ pid }, url) => {
      const headers = {
        authorization: `Bearer ${await tokenOf(data, 'customer', 'ines')}`,
        'content-type': 'application/json',
      };
      const open = async () =>
        (await fetch(`${url}/v1/cases`, { method: 'POST', headers, body: '{"text":"hello"}' })).ok;
      const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
      limitFiles(statSync(join(data, 'events.sqlite-wal')).size + 40_000);
      await until('a write to fail', async () => !(await open()));
      for (let i = 0; i < 3; i++)
        expect((await readiness(url)).detail).toMatch(/events.sqlite cannot be written/);
      limitFiles('unlimited');
      await until('readiness', async () => (await readiness(url)).status === 'ok');
      expect(await open()).toBe(true);
    });
  },
  120_000,
);

it(
  'serves on and stops in good order while nobody reads its log',
  () =>
    withServer(newFolder(), async (server, url) => {
      server.stdout.pause();
      const refuse = async () => {
        for (let i = 0; i < 250; i++) await (await fetch(`${url}/v1/cases`)).text();
      };
      // Each refusal is a line, and together they are more than the pipe holds.
      await Promise.all(Array.from({ length: 8 }, refuse));
      server.kill('SIGTERM');
      expect(await once(server, 'exit')).toEqual([0, null]);
    }),
  120_000,
);

onLinux.each([
  ['redress audit --data "$1" > /dev/full', /^redress: .*ENOSPC.*\n$/m, 1],
  ['redress --help > /dev/full', /^redress: .*ENOSPC.*\n$/, 1],
  ['ulimit -f 1; redress templates show > "$1/cut-short"', /^redress: .*EFBIG.*\n$/, 1],
  ['set -o pipefail; redress templates show | true', /^$/, 0],
])('fails only if its output is lost: %s', (line, stderr, status) => {
  const script = `redress() { "$0" dist/cli/main.js "$@"; }; ${line}`;
  expect(
    spawnSync('bash', ['-c', script, process.execPath, shop.copy()], { cwd: ROOT, encoding: 'utf8' }),
  ).toMatchObject({
    status,
    stderr: expect.stringMatching(stderr),
  });
});

it('drops a client that asks for a long case again and again, and reads nothing', async () => {
  const data = newFolder();
  const { url, call } = await serve(data);
  const authorization = `Bearer ${await tokenOf(data, 'customer', 'ines')}`;
  const opened = await fetch(`${url}/v1/cases`, {
    method: 'POST',
    headers: { authorization, 'content-type': 'application/json' },
    body: JSON.stringify({ text: 'I want to talk to a person' }),
  });
  const route = `/v1/cases/${(await opened.json()).id}`;
  await until('the handoff', async () => (await call(route)).status === 'handed_off');
  for (let i = 0; i < 40; i++) await call(`${route}/messages`, { text: 'x' + '\u0001'.repeat(3999) });
  const client = connect(Number(new URL(url).port), '127.0.0.1')
    .pause()
    .on('error', () => {});
  client.write(`GET ${route} HTTP/1.1\r\nhost: x\r\nauthorization: ${authorization}\r\n\r\n`.repeat(60));
  // A client that does not read learns of the drop only by writing.
  await until('the connection to be dropped', () => (client.write('\r\n'), client.destroyed), 50_000);
  expect(await readiness(url)).toEqual({ status: 'ok' });
}, 120_000);

const DEEP = '['.repeat(100_000) + ']'.repeat(100_000);

it.each([
  ['backtest', 'flow.yaml', `rules: ${DEEP}`],
  ['eval', 'block.yaml', '- '.repeat(100_000)],
  ['import', 'long.json', `{"orders":[${'['.repeat(5_000_000)}`],
  [
    'import',
    'lines.jsonl',
    `{"type":"customer","id":"c","name":"A","email":"a@example.com"}\n{"x":${DEEP}}\n`,
  ],
])('%s refuses %s, which is nested too deeply', async (command, name, text) => {
  const file = join(newFolder(), name);
  writeFileSync(file, text);
  const { code, stdout, stderr } = await run([
    command,
    file,
    ...(command === 'eval' ? [] : ['--data', shop.copy()]),
  ]);
  expect(stdout + stderr).toContain('nested more than 64 levels deep');
  expect(code).toBe(1);
});
