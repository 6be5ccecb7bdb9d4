import { createSecretKey, randomBytes, subtle, type KeyObject } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidInput } from '@redress/contracts';
import {
  SignJWT,
  createRemoteJWKSet,
  decodeJwt,
  jwtVerify,
  type JWTHeaderParameters,
  type JWTPayload,
  type JWTVerifyGetKey,
  type JWTVerifyOptions,
  type KeyInput,
} from 'jose';
import { ConfigError, type Settings } from '../config/settings';
import { CONNECTORS_ISSUER, type ConnectorTokens } from './connector-tokens';
import { IdentityProvider, PUBLIC_KEY_ALGORITHMS } from './identity-provider';
import { isStaff, principalFrom, type Principal } from './principal';
import type { Revocations } from './revocations';

const SECRET_BYTES = 32;

/** Checks bearer tokens against an identity provider's keys, or else against the shared secret. */
export class TokenVerifier {
  private readonly key: JWTVerifyGetKey;
  private readonly options: JWTVerifyOptions;
  private readonly provider?: IdentityProvider;

  constructor(
    settings: Settings,
    dataFolder?: string,
    private readonly revocations?: Revocations,
    private readonly connectors?: ConnectorTokens,
  ) {
    this.provider = IdentityProvider.in(settings);
    const jwksUrl = settings.endpoint('REDRESS_JWKS_URL');
    if (jwksUrl) {
      this.key = createRemoteJWKSet(jwksUrl);
    } else {
      // Given the secret itself, the library would import it anew for each token.
      const secret = subtle.importKey(
        'raw',
        sharedSecret(settings, dataFolder).export(),
        { name: 'HMAC', hash: 'SHA-256' },
        false,
        ['verify'],
      );
      this.key = () => secret;
    }
    this.options = {
      algorithms: jwksUrl ? PUBLIC_KEY_ALGORITHMS : ['HS256'],
      requiredClaims: ['exp'],
      issuer: settings.optional('REDRESS_JWT_ISSUER'),
      audience: settings.optional('REDRESS_JWT_AUDIENCE'),
    };
  }

  async verify(token: string): Promise<Principal> {
    const { principal, claims } = await this.verifyByIssuer(token);
    if (isStaff(principal) && (await this.revocations?.covers(principal.sub, claims.iat)))
      throw new InvalidInput([{ field: 'it', message: 'has been revoked' }]);
    return principal;
  }

  private async verifyByIssuer(token: string): Promise<{ principal: Principal; claims: JWTPayload }> {
    const stated = decodeJwt(token);
    if (this.connectors && stated.iss === CONNECTORS_ISSUER) return this.connectors.verify(token);
    if (this.provider?.isAuthorOf(stated)) return this.provider.verify(token);
    const { payload: claims } = await jwtVerify(token, this.key, this.options);
    // A shop's own token for a customer may use this claim for something else.
    return {
      principal: principalFrom(claims.role === 'customer' ? { ...claims, case: undefined } : claims),
      claims,
    };
  }
}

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

function sharedSecret(settings: Settings, dataFolder?: string): KeyObject {
  const secret =
    settings.secret('REDRESS_JWT_SECRET', SECRET_BYTES) ?? (dataFolder && keptSecret(dataFolder));
  if (!secret)
    throw new ConfigError('REDRESS_JWKS_URL or REDRESS_JWT_SECRET must be set, to check tokens with.');
  return createSecretKey(secret, 'utf8');
}

function keptSecret(dataFolder: string): string {
  const file = join(dataFolder, 'jwt-secret');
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
