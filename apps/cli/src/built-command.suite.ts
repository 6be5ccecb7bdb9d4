import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from '@redress/testing';

export const ROOT = join(__dirname, '../../..');

const scratch = mkdtempSync(join(tmpdir(), 'redress-cli-'));
const stops = [];

afterAll(async () => {
  await Promise.all(stops.map((stop) => stop()));
  rmSync(scratch, { recursive: true, force: true });
});

export const newFolder = () => mkdtempSync(join(scratch, 'folder-'));

/** The built command. It inherits no variable, so no real key can reach it. */
export function start(args, env = {}) {
  const child = spawn(process.execPath, ['dist/cli/main.js', ...args], { cwd: ROOT, env });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  const stop = () => {
    child.kill();
    return ended;
  };
  stops.push(stop);
  const printed = (pattern) => until(`${pattern} to be printed`, () => pattern.exec(output.stdout));
  return { stdin: child.stdin, ended, stop, printed };
}

export function run(args, { input = '', env = {} } = {}) {
  const command = start(args, env);
  command.stdin.end(input);
  return command.ended;
}

export async function serve(data) {
  const server = start(['serve', '--data', data, '--port', '0']);
  const [url] = await server.printed(/http:\/\/127\.0\.0\.1:\d+/);
  const token = (await run(['token', '--data', data, '--role', 'manager', '--sub', 'kim'])).stdout.trim();
  const call = async (path, body?) => {
    const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) };
    const response = await fetch(url + path, {
      method: body ? 'POST' : 'GET',
      headers,
      body: JSON.stringify(body),
    });
    return response.json();
  };
  const chatAs = (customer) => ['chat', '--url', url, '--data', data, '--customer', customer];
  return { url, call, chatAs, stop: server.stop };
}

export const SAMPLE = join(__dirname, 'importing/tau-retail.sample.json');
export const YESTERDAY = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
