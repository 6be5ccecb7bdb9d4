import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Id, parse } from '@redress/contracts';
import { calculateJwkThumbprint, exportJWK, generateKeyPair, importJWK } from 'jose';
import { ConfigError } from '../config/settings';
import type { SigningKey } from './signing';

const ALGORITHM = 'ES256';

class PrivateJwk {
  @Id() kty!: string;
  @Id() crv!: string;
  @Id() x!: string;
  @Id() y!: string;
  @Id() d!: string;
  @Id() kid!: string;
}

export interface KeyPairFiles {
  privateKey: string;
  /** The key set is in a folder of its own, which can be served as it is. */
  jwks: string;
}

/** Stands in for an identity provider in a local cluster. A private key that exists is kept. */
export async function writeKeyPair(folder: string): Promise<KeyPairFiles> {
  const files = { privateKey: join(folder, 'private.jwk.json'), jwks: join(folder, 'public', 'jwks.json') };
  mkdirSync(join(folder, 'public'), { recursive: true });
  if (!existsSync(files.privateKey)) {
    const jwk = await exportJWK((await generateKeyPair(ALGORITHM, { extractable: true })).privateKey);
    writeFileSync(
      files.privateKey,
      JSON.stringify({ ...jwk, alg: ALGORITHM, kid: await calculateJwkThumbprint(jwk) }),
      {
        mode: 0o600,
        flag: 'wx',
      },
    );
  }
  const { d, ...publicJwk } = readJwk(files.privateKey);
  writeFileSync(files.jwks, JSON.stringify({ keys: [{ ...publicJwk, alg: ALGORITHM, use: 'sig' }] }));
  return files;
}

export async function readPrivateKey(file: string): Promise<SigningKey> {
  const jwk = readJwk(file);
  return { key: await importJWK({ ...jwk }, ALGORITHM), header: { alg: ALGORITHM, kid: jwk.kid } };
}

function readJwk(file: string): PrivateJwk {
  const text = readFileSync(file, 'utf8');
  try {
    return parse(PrivateJwk, JSON.parse(text));
  } catch {
    throw new ConfigError(`${file} is not a private key from \`redress keys\`.`);
  }
}
