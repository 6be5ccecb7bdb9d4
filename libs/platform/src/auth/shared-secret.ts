import { createSecretKey, randomBytes, type KeyObject } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError, type Settings } from '../config/settings';

export const SECRET_FILE = 'jwt-secret';
const SECRET_BYTES = 32;

export function sharedSecret(settings: Settings, dataFolder?: string): KeyObject {
  const secret =
    settings.secret('REDRESS_JWT_SECRET', SECRET_BYTES) ?? (dataFolder && keptSecret(dataFolder));
  if (!secret)
    throw new ConfigError('REDRESS_JWKS_URL or REDRESS_JWT_SECRET must be set, to check tokens with.');
  return createSecretKey(secret, 'utf8');
}

function keptSecret(dataFolder: string): string {
  const file = join(dataFolder, SECRET_FILE);
  if (!existsSync(file)) {
    mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, randomBytes(SECRET_BYTES).toString('base64url'), { mode: 0o600, flush: true });
    // A link appears whole and never replaces a file, so `serve` and `token` agree even if they start together.
    try {
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(file, 'utf8');
}
