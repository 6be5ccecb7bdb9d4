import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder, run, serve } from './built-command.suite';
import { directionCommand } from './direction';
import { runInProcess } from './in-process.suite';

const data = newFolder();
let server;

beforeAll(async () => {
  server = await serve(data);
});

const there = () => ['--url', server.url, '--data', data];
const direction = (...args) => runInProcess(directionCommand, [...args, ...there()]);

function set(yaml, ...args) {
  const file = join(newFolder(), 'direction.yaml');
  writeFileSync(file, yaml);
  return direction('set', file, ...args);
}

it('sets a direction, keeps what a later file leaves out, and tells what changed', async () => {
  await set(
    'mission: Resolve promptly\ndeclaration: We care.\nprinciples:\n  - Be fair\nby: ana\nnote: First\n',
  );
  const { stdout } = await set(
    'principles:\n  - Be fair\n  - title: Look beyond\n    description: Ask who else.\n',
  );

  expect(stdout).toBe(
    'Added the principle "Look beyond": Ask who else.\nVersion 2 of customer-support is in force, set by operator:cli.\n',
  );
  expect(await server.call('/v1/directions/customer-support')).toMatchObject({
    mission: 'Resolve promptly',
    declaration: 'We care.',
  });
  expect((await run(['direction', 'history', ...there()])).stdout).toMatch(
    /^2 .*\n +Added .*\n1 .*operator:ana +First\n/,
  );
  expect((await set((await direction('show')).stdout)).stdout).toContain('Nothing differs from version 2');
});

it('takes the key from --key before the file, and clears with an empty text', async () => {
  await set(`constitution: eu/shop\nmission: M\nprinciples: [${'long '.repeat(50)}, "\\e[2Jb"]\n`);
  const { stdout } = await set('constitution: other\nprinciples: ""\n', '--key', 'eu/shop');
  expect(stdout).toContain('Removed the principle " [2Jb"');
  expect(await server.call('/v1/directions/eu%2Fshop')).toMatchObject({ mission: 'M', principles: [] });
});

it('prints a change to the longest mission', async () => {
  expect(await set(`mission: ${'m'.repeat(4000)}`, '--key', 'long')).toMatchObject({ code: 0, stderr: '' });
});

it.each([
  ['mission: M\nrefund_limit:\n  USD: 100\n', ':2:1: refund_limit is not a known key'],
  ['principles:\n  - a\n  - title: b\n    weight: 2\n', ':4:5: weight is not a known key'],
  ['note: n\nmission: [a]\n', ':2:10: mission must be text'],
  ['principles:\n  - a\n  - 7\n', ':3:5: principles[1].title must be text'],
  ['note: n\nmission:\n', ':2:1: mission has no value'],
  ['mission: a\nmission: b\n', ':2:1: mission is given twice'],
])('refuses %j with its line', async (yaml, message) => {
  expect(await set(yaml, '--key', 'refused')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
  expect(await server.call('/v1/directions/refused')).toMatchObject({ status: 404 });
});
