import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { ROOT, newFolder, run, serve } from './built-command.suite';
import { usePlayedShop } from './played-shop.suite';

const shop = usePlayedShop('dead-earbud', 'gateway-rejects');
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

it.each(['listings', 'listings_by_item'])(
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

const onLinux = process.platform === 'linux' ? it : it.skip;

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
