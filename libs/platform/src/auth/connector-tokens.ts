import { InvalidInput } from '@redress/contracts';
import { createRemoteJWKSet, jwtVerify, type JWTPayload, type JWTVerifyGetKey } from 'jose';
import type { ApiAddress } from '../http/api-address';
import { principalFrom, type Principal, type Role } from './principal';

export const CONNECTORS_ISSUER = 'redress-connectors';
export const CONNECTORS_ALGORITHM = 'ES256';
const KEYS_PATH = '/v1/customer-sessions/keys';
/** The shop's own server can do as much with its token. */
const SIGNABLE_ROLES: readonly Role[] = ['customer', 'service'];

/** Checks the tokens that Connectors sign. Their key is never believed about staff. */
export class ConnectorTokens {
  private keys?: JWTVerifyGetKey;

  constructor(private readonly api: Pick<ApiAddress, 'url'>) {}

  async verify(token: string): Promise<{ principal: Principal; claims: JWTPayload }> {
    this.keys ??= createRemoteJWKSet(new URL(KEYS_PATH, this.api.url));
    const { payload: claims } = await jwtVerify(token, this.keys, {
      algorithms: [CONNECTORS_ALGORITHM],
      requiredClaims: ['exp'],
    });
    const principal = principalFrom(claims);
    if (SIGNABLE_ROLES.includes(principal.role)) return { principal, claims };
    throw new InvalidInput([{ field: 'role', message: 'cannot be given by the key for sessions' }]);
  }
}
