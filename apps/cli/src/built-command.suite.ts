import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, until } from '@redress/testing';
import { SignJWT } from 'jose';

export const ROOT = join(__dirname, '../../..');

const scratch = mkdtempSync(join(tmpdir(), 'redress-cli-'));
const stops = [];

afterAll(async () => {
  await Promise.all(stops.map((stop) => stop()));
  rmSync(scratch, { recursive: true, force: true });
});

export const newFolder = () => mkdtempSync(join(scratch, 'folder-'));

export function fileWith(contents) {
  const path = join(newFolder(), 'file');
  writeFileSync(
    path,
    typeof contents === 'string' || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents),
  );
  return path;
}

export function start(args, env = {}) {
  const command = new Command(args, env);
  const { stdin, ended } = command;
  const stop = () => command.signal('SIGTERM').then(() => ended);
  stops.push(stop);
  const printed = (pattern) => until(`${pattern} to be printed`, () => pattern.exec(command.stdout));
  return { stdin, ended, stop, printed };
}

export function run(args, { input = '', env = {} } = {}) {
  const command = start(args, env);
  command.stdin.end(input);
  return command.ended;
}

/** For a folder that has been served. It saves a run of `redress token`. */
export const tokenOf = (data, role, sub) =>
  new SignJWT({ role, sub })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('1h')
    .sign(readFileSync(join(data, 'jwt-secret')));

export async function serve(data) {
  const server = start(['serve', '--data', data, '--port', '0']);
  const [url] = await server.printed(/http:\/\/127\.0\.0\.1:\d+/);
  const token = await tokenOf(data, 'manager', 'kim');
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

export const SAMPLE = join(ROOT, 'libs/importing/src/tau-retail.sample.json');
export const YESTERDAY = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
