import { StaffSession } from '@redress/api';
import { InvalidInput, parse } from '@redress/contracts';
import { ConfigError, IdentityProvider, type Settings } from '@redress/platform';
import type { TokenEndpointResponse } from 'openid-client';

export const SIGN_IN_PATH = '/v1/operations/sign-in';

/** What the browser keeps while it is away at the provider. */
export type Attempt = Record<'state' | 'nonce' | 'verifier', string>;

export interface SignedIn {
  session: StaffSession;
  refreshToken?: string;
}

/** The authorization code flow with PKCE. It keeps nothing, so any replica can take any step. */
export class ProviderFlow {
  readonly callback: URL;
  private readonly scope: string;

  private constructor(
    private readonly provider: IdentityProvider,
    settings: Settings,
  ) {
    const publicUrl = settings.endpoint('REDRESS_PUBLIC_URL');
    if (!publicUrl)
      throw new ConfigError(
        'REDRESS_PUBLIC_URL must be set, because the identity provider sends staff back to it.',
      );
    this.callback = new URL(`${SIGN_IN_PATH}/callback`, publicUrl);
    this.scope = settings.optional('REDRESS_OIDC_SCOPES') ?? 'openid profile email';
  }

  static in(settings: Settings): ProviderFlow | undefined {
    const provider = IdentityProvider.in(settings);
    return provider && new ProviderFlow(provider, settings);
  }

  async begin(): Promise<{ url: URL; attempt: Attempt }> {
    const client = await import('openid-client');
    const attempt = {
      state: client.randomState(),
      nonce: client.randomNonce(),
      verifier: client.randomPKCECodeVerifier(),
    };
    const url = client.buildAuthorizationUrl(await this.provider.configuration(), {
      redirect_uri: this.callback.href,
      scope: this.scope,
      state: attempt.state,
      nonce: attempt.nonce,
      code_challenge: await client.calculatePKCECodeChallenge(attempt.verifier),
      code_challenge_method: 'S256',
    });
    return { url, attempt };
  }

  /** `search` is the query that the provider sent the browser back with. */
  async finish(search: string, { state, nonce, verifier }: Attempt): Promise<SignedIn> {
    const client = await import('openid-client');
    const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
    return this.signedInBy(
      await client.authorizationCodeGrant(
        await this.provider.configuration(),
        new URL(search, this.callback),
        checks,
      ),
    );
  }

  /** Answers nothing once the provider has ended the session. */
  async renew(refreshToken: string): Promise<SignedIn | undefined> {
    const client = await import('openid-client');
    try {
      const tokens = await client.refreshTokenGrant(await this.provider.configuration(), refreshToken);
      return await this.signedInBy({ refresh_token: refreshToken, ...tokens });
    } catch (error) {
      if (error instanceof client.ResponseBodyError || error instanceof InvalidInput) return undefined;
      throw error;
    }
  }

  private async signedInBy({
    id_token: token,
    refresh_token: refreshToken,
  }: Pick<TokenEndpointResponse, 'id_token' | 'refresh_token'>): Promise<SignedIn> {
    if (token === undefined)
      throw new InvalidInput([{ field: 'id_token', message: "is missing from the provider's answer" }]);
    const { principal } = await this.provider.verify(token);
    return { session: parse(StaffSession, { ...principal, token }), refreshToken };
  }
}
