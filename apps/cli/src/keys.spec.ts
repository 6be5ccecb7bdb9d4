import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLocalJWKSet, jwtVerify } from 'jose';
import { newFolder, run } from './built-command.suite';

const tokenWith = (key) => run(['token', '--key', key, '--role', 'manager', '--sub', 'kim']);

it('makes a key pair, keeps it, and signs tokens that its public half verifies', async () => {
  const out = newFolder();
  const privateKey = join(out, 'private.jwk.json');
  expect((await run(['keys', '--out', out])).stdout).toContain(privateKey);
  const token = (await tokenWith(privateKey)).stdout.trim();
  expect((await run(['keys', '--out', out])).code).toBe(0);

  const jwks = JSON.parse(readFileSync(join(out, 'public', 'jwks.json'), 'utf8'));
  expect((await jwtVerify(token, createLocalJWKSet(jwks))).payload).toMatchObject({
    role: 'manager',
    sub: 'kim',
  });
  expect(jwks.keys[0]).not.toHaveProperty('d');
  expect(statSync(privateKey).mode & 0o077).toBe(0);
});

it('says what is wrong with a folder or a key', async () => {
  const file = join(newFolder(), 'file');
  writeFileSync(file, '{}');
  const results = await Promise.all([
    run(['keys', '--out', file]),
    tokenWith(file),
    tokenWith(`${file}.gone`),
  ]);
  expect(results).toMatchObject(
    ['Cannot write the keys', 'is not a private key', 'no such file'].map((cause) => ({
      code: 1,
      stderr: expect.stringContaining(cause),
    })),
  );
});
