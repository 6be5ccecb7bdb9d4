import { InvalidInput } from '@redress/contracts';
import { isObject } from 'class-validator';
import { createRemoteJWKSet, jwtVerify, type JWTPayload, type JWTVerifyGetKey } from 'jose';
import type { Configuration } from 'openid-client';
import { isLoopback } from '../config/loopback';
import { ConfigError, type Settings } from '../config/settings';
import { STAFF, principalFrom, type Principal } from './principal';

export const PUBLIC_KEY_ALGORITHMS = ['RS256', 'RS384', 'RS512', 'PS256', 'ES256', 'ES384', 'EdDSA'];

const BECAUSE = 'REDRESS_OIDC_ISSUER is';

type StaffRole = (typeof STAFF)[number];

function rolesIn(settings: Settings): [role: StaffRole, value: string][] {
  return settings
    .required('REDRESS_OIDC_ROLES', BECAUSE)
    .split(',')
    .filter((pair) => pair.trim() !== '')
    .map((pair) => {
      const [, name, value] = /^\s*(\w+)\s*=\s*(\S.*?)\s*$/.exec(pair) ?? [];
      const role = STAFF.find((each) => each === name);
      if (role && value !== undefined) return [role, value];
      throw new ConfigError(
        `REDRESS_OIDC_ROLES must list pairs such as manager=support-leads,operator=support, not "${pair.trim()}". The roles are ${STAFF.join(', ')}.`,
      );
    });
}

/** A claim's name may itself hold dots, as a URL does, or lead into an object, as Keycloak's `realm_access.roles` does. */
const claimAt = (claims: JWTPayload, path: string): unknown =>
  claims[path] ??
  path
    .split('.')
    .reduce<unknown>((inner, name) => (isObject(inner) ? Reflect.get(inner, name) : undefined), claims);

/** An OpenID Connect provider. Its ID tokens are staff tokens, so no process of Redress's holds a key that makes a manager. */
export class IdentityProvider {
  private readonly clientId: string;
  private readonly roles: [role: StaffRole, value: string][];
  private readonly rolesClaim: string;
  private readonly nameClaim: string;
  private discovered?: Promise<Configuration>;
  private keys?: JWTVerifyGetKey;

  private constructor(
    private readonly issuer: URL,
    private readonly settings: Settings,
  ) {
    if (issuer.protocol === 'http:' && !isLoopback(issuer.hostname))
      throw new ConfigError('REDRESS_OIDC_ISSUER must start with https://, unless it is on this machine.');
    this.clientId = settings.required('REDRESS_OIDC_CLIENT_ID', BECAUSE);
    this.roles = rolesIn(settings);
    this.rolesClaim = settings.optional('REDRESS_OIDC_ROLES_CLAIM') ?? 'roles';
    this.nameClaim = settings.optional('REDRESS_OIDC_NAME_CLAIM') ?? 'sub';
  }

  static in(settings: Settings): IdentityProvider | undefined {
    const issuer = settings.endpoint('REDRESS_OIDC_ISSUER');
    return issuer && new IdentityProvider(issuer, settings);
  }

  /** The provider may issue the shop's other tokens too. Only an ID token is addressed to the console. */
  isAuthorOf({ iss = '', aud }: JWTPayload): boolean {
    return (
      URL.canParse(iss) && new URL(iss).href === this.issuer.href && [aud].flat().includes(this.clientId)
    );
  }

  /** The provider is asked on first use, so Redress starts while it is down. */
  configuration(): Promise<Configuration> {
    return (this.discovered ??= this.discover().catch((cause: unknown) => {
      this.discovered = undefined;
      throw new Error(`The identity provider at ${this.issuer.href} cannot be discovered`, { cause });
    }));
  }

  async verify(idToken: string): Promise<{ principal: Principal; claims: JWTPayload }> {
    const { issuer, jwks_uri = '' } = (await this.configuration()).serverMetadata();
    this.keys ??= createRemoteJWKSet(new URL(jwks_uri));
    const { payload: claims, protectedHeader } = await jwtVerify(idToken, this.keys, {
      algorithms: PUBLIC_KEY_ALGORITHMS,
      requiredClaims: ['exp'],
      issuer,
      audience: this.clientId,
    });
    if (protectedHeader.typ?.endsWith('at+jwt') || (claims.azp ?? this.clientId) !== this.clientId)
      throw new InvalidInput([{ field: 'it', message: "is not an ID token of Redress's own client" }]);
    return { principal: principalFrom({ sub: this.nameIn(claims), role: this.roleIn(claims) }), claims };
  }

  private nameIn(claims: JWTPayload): string {
    const { nameClaim: field } = this;
    const name = claimAt(claims, field);
    if (typeof name !== 'string') throw new InvalidInput([{ field, message: 'is not among its claims' }]);
    // Limits go by name, so nobody may pick their own.
    if (field === 'email' && String(claims.email_verified) !== 'true')
      throw new InvalidInput([{ field, message: 'is not verified' }]);
    return name;
  }

  /** The first pair that matches counts. */
  private roleIn(claims: JWTPayload): StaffRole {
    const held: unknown[] = [claimAt(claims, this.rolesClaim)].flat();
    const [role] = this.roles.find(([, value]) => held.includes(value)) ?? [];
    if (role) return role;
    throw new InvalidInput([{ field: this.rolesClaim, message: 'holds nothing that has a role in Redress' }]);
  }

  private async discover(): Promise<Configuration> {
    const client = await import('openid-client');
    const secret = this.settings.optional('REDRESS_OIDC_CLIENT_SECRET');
    const authentication = secret === undefined ? client.None() : client.ClientSecretBasic(secret);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- The mark only draws attention. The issuer is on loopback.
    const execute = this.issuer.protocol === 'http:' ? [client.allowInsecureRequests] : [];
    return client.discovery(this.issuer, this.clientId, undefined, authentication, { execute });
  }
}
