import { SignJWT, type JWTHeaderParameters, type KeyInput } from 'jose';
import { ConfigError, type Settings } from '../config/settings';
import type { Principal } from './principal';
import { sharedSecret } from './shared-secret';

export interface SigningKey {
  key: KeyInput;
  header: JWTHeaderParameters;
}

export function secretKey(settings: Settings, dataFolder: string): SigningKey {
  if (settings.optional('REDRESS_JWKS_URL')) {
    throw new ConfigError(
      'REDRESS_JWKS_URL is set, so tokens come from that identity provider, or from --key.',
    );
  }
  return { key: sharedSecret(settings, dataFolder), header: { alg: 'HS256' } };
}

export function signToken(
  settings: Settings,
  { key, header }: SigningKey,
  who: Principal,
  hours: number,
): Promise<string> {
  const claims = {
    ...who,
    iss: settings.optional('REDRESS_JWT_ISSUER'),
    aud: settings.optional('REDRESS_JWT_AUDIENCE'),
  };
  return new SignJWT(claims)
    .setProtectedHeader({ ...header, typ: 'JWT' })
    .setIssuedAt()
    .setExpirationTime(`${hours}h`)
    .sign(key);
}
