import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import { until } from '@redress/testing';
import { freePort } from './ports';
import { inWorkspace } from './workspace';

let child;

afterEach(() => child.kill('SIGINT'));

function run(...args) {
  const { PATH, HOME, XDG_CACHE_HOME } = process.env;
  child = spawn(process.execPath, [inWorkspace('dist/cluster/main.js'), ...args], {
    env: { PATH, HOME, XDG_CACHE_HOME },
  });
  const command = { output: '', exitCode: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (command.output += text));
  return command;
}

const isOpen = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy())));
    socket.on('error', () => resolve(false));
  });

describe('npm run cluster', () => {
  it('prints a token command that works, and leaves nothing behind on Ctrl-C', async () => {
    const port = await freePort();
    const command = run('--port', String(port));
    await until('the cluster', () => command.output.includes('Ctrl-C') || child.exitCode !== null, 150_000);
    expect(command.output).toContain(`ready at http://127.0.0.1:${port}`);

    const [tokenCommand, keyFile] = /node .* token --key (\S+).*/.exec(command.output);
    const token = execSync(tokenCommand, { cwd: inWorkspace(), encoding: 'utf8' }).trim();
    const answer = await fetch(`http://127.0.0.1:${port}/v1/customers/cus_1`, {
      method: 'PUT',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ name: 'Ines Okafor', email: 'ines@example.com' }),
    });
    expect(answer.ok).toBe(true);

    child.kill('SIGINT');
    expect(await command.exitCode).toBe(0);
    // The proxy, the broker, the database, five services, Connectors and the console.
    const ports = [...new Set(command.output.match(/(?<=127\.0\.0\.1:)\d+/g))].map(Number);
    expect(await Promise.all(ports.map(isOpen))).toEqual(Array(10).fill(false));
    expect(existsSync(keyFile)).toBe(false);
  });

  it('refuses a number of replicas that makes no sense', async () => {
    const command = run('--replicas', '0');
    expect(await command.exitCode).toBe(1);
    expect(command.output).toContain('whole number from 1 to 8');
  });
});
