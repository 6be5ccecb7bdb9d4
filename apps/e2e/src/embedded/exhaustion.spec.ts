// A server that runs out of disk, or whose readers stop reading.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { until } from '@redress/testing';
import { Api, EmbeddedDeployment, ok } from '../driver';
import { ROOT, newFolder } from '../scratch.suite';

let deployment;
beforeEach(() => {
  deployment = new EmbeddedDeployment({});
});
afterEach(() => deployment.destroy());

const readiness = async (url) => (await fetch(`${url}/health/ready`)).json();

it('serves on while its log file is full, says so, and recovers', async () => {
  const log = join(newFolder(), 'log');
  // The limit on a file's size stands in for a full disk. It is 1 or 2 GB, by the shell's unit.
  const script = 'ulimit -f 2000000; exec "$0" dist/cli/main.js serve --data "$1" --port 0 >> "$2"';
  writeFileSync(log, '');
  const server = spawn('/bin/sh', ['-c', script, process.execPath, newFolder(), log], { cwd: ROOT, env: {} });
  const ended = once(server, 'exit');
  try {
    const [url] = await until('the server', () => /http:[/.\d]+:\d+/.exec(readFileSync(log, 'utf8')));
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
    await until('the count of lost lines', () => readFileSync(log, 'utf8').includes('log lines were lost'));
    await fill();
    server.kill('SIGTERM');
    expect(await ended).toEqual([0, null]);
  } finally {
    server.kill('SIGKILL');
  }
});

/** A server whose standard output is a pipe that the test controls. */
async function withServer(data, use) {
  const args = ['dist/cli/main.js', 'serve', '--data', data, '--port', '0'];
  const server = spawn(process.execPath, args, { cwd: ROOT, env: deployment.env });
  try {
    let log = '';
    server.stdout.on('data', (chunk) => (log += chunk));
    const [url] = await until('the server', () => /http:[/.\d]+:\d+/.exec(log));
    await use(server, url);
  } finally {
    server.kill('SIGKILL');
  }
}

const onLinux = process.platform === 'linux' ? it : it.skip;

onLinux('is not ready while its data files cannot grow, and recovers with no request', async () => {
  const data = newFolder();
  await withServer(data, async ({ pid }, url) => {
    const headers = {
      authorization: `Bearer ${await deployment.tokenFor('customer', 'ines')}`,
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
});

it('serves on and stops in good order while nobody reads its log', () =>
  withServer(newFolder(), async (server, url) => {
    server.stdout.pause();
    const refuse = async () => {
      for (let i = 0; i < 250; i++) await (await fetch(`${url}/v1/cases`)).text();
    };
    // Each refusal is a line, and together they are more than the pipe holds.
    await Promise.all(Array.from({ length: 8 }, refuse));
    server.kill('SIGTERM');
    expect(await once(server, 'exit')).toEqual([0, null]);
  }));

it('drops a client that asks for a long case again and again, and reads nothing', async () => {
  await deployment.start();
  const { url } = deployment;
  const manager = new Api(url, await deployment.tokenFor('manager', 'kim'));
  const authorization = `Bearer ${await deployment.tokenFor('customer', 'ines')}`;
  const opened = await fetch(`${url}/v1/cases`, {
    method: 'POST',
    headers: { authorization, 'content-type': 'application/json' },
    body: JSON.stringify({ text: 'I want to talk to a person' }),
  });
  const route = `/v1/cases/${(await opened.json()).id}`;
  await until('the handoff', async () => (await ok(manager.get(route))).status === 'handed_off');
  for (let i = 0; i < 40; i++)
    await ok(manager.post(`${route}/messages`, { text: 'x' + '\u0001'.repeat(3999) }));
  const client = connect(Number(new URL(url).port), '127.0.0.1')
    .pause()
    .on('error', () => {});
  client.write(`GET ${route} HTTP/1.1\r\nhost: x\r\nauthorization: ${authorization}\r\n\r\n`.repeat(60));
  // A client that does not read learns of the drop only by writing.
  await until('the connection to be dropped', () => (client.write('\r\n'), client.destroyed));
  expect(await readiness(url)).toEqual({ status: 'ok' });
});
