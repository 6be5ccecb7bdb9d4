import { subtle } from 'node:crypto';
import { InvalidInput } from '@redress/contracts';
import {
  createRemoteJWKSet,
  decodeJwt,
  jwtVerify,
  type JWTPayload,
  type JWTVerifyGetKey,
  type JWTVerifyOptions,
} from 'jose';
import type { Settings } from '../config/settings';
import { CONNECTORS_ISSUER, type ConnectorTokens } from './connector-tokens';
import { IdentityProvider, PUBLIC_KEY_ALGORITHMS } from './identity-provider';
import { isStaff, principalFrom, type Principal } from './principal';
import type { Revocations } from './revocations';
import { sharedSecret } from './shared-secret';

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
