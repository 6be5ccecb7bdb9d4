import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const ROOT = join(__dirname, '../../..');

// The built program, because a simulation takes over its process's clock and randomness.
function simulate(...args) {
  return spawnSync(process.execPath, ['dist/simulation/main.js', ...args], { cwd: ROOT, encoding: 'utf8' });
}

const countOf = (what, output) =>
  [...output.matchAll(new RegExp(`^ +(\\d+)  ${what}`, 'gm'))].reduce((total, [, n]) => total + Number(n), 0);

describe('the fault simulation', () => {
  let batch;

  beforeAll(() => {
    batch = simulate('--seed', '1', '--runs', '40', '--digests');
  });

  it('finds no invariant broken in its first seeds', () => {
    expect(batch.stderr).toBe('');
    expect(batch.stdout).toContain('Seeds 1 to 40: 40 held, 0 failed.');
    expect(batch.status).toBe(0);
  });

  it.each(['cases', 'refunds made', 'crash', 'message', 'gateway'])(
    'is no empty run: it counts %s',
    (what) => {
      expect(countOf(what, batch.stdout)).toBeGreaterThan(10);
    },
  );

  it('has the shop carry out remedies', () => {
    expect(countOf('remedies by the shop', batch.stdout)).toBeGreaterThan(3);
  });

  it('writes the same five logs for a seed, alone and traced or late in a batch', () => {
    const [line] = /^Seed 37 wrote \w{64}$/m.exec(simulate('--seed', '37', '--trace', '--digests').stdout);
    expect(batch.stdout).toContain(line);
    expect(new Set(batch.stdout.match(/\b\w{64}$/gm)).size).toBe(40);
  });

  it.each([
    ['7475', 'goods, an outside refund and a later refund on one order'],
    ['8292', 'a reshipment after a restore that lost a refund'],
  ])('holds in seed %s: %s', (seed) => expect(simulate('--seed', seed).stdout).toContain('1 held, 0 failed'));

  it('names a bad argument', () => {
    const { status, stderr } = simulate('--runs', '0');
    expect(stderr).toMatch(/--runs.*whole number from 1/);
    expect(status).toBe(1);
  });
});
