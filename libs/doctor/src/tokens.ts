import { SECOND } from '@redress/contracts';
import { IdentityProvider, messageOf, type Settings, type StoredOptions } from '@redress/platform';
import { counted } from '@redress/terminal';
import { createRemoteJWKSet } from 'jose';
import { attempt, failed, ok, type Finding } from './finding';

/** As long as the services wait. */
const JWKS_TIMEOUT_MS = 5 * SECOND;

export function checkTokens(settings: Settings, { cluster }: StoredOptions): Promise<Finding[]> {
  return attempt(async () => {
    const url = settings.endpoint('REDRESS_JWKS_URL');
    if (!url)
      return [
        cluster
          ? failed('A cluster takes no shared secret.', 'Set REDRESS_JWKS_URL.')
          : ok('Tokens are signed with the shared secret.'),
      ];
    const keys = createRemoteJWKSet(url, { timeoutDuration: JWKS_TIMEOUT_MS });
    await keys.reload().catch((error: unknown) => {
      const cause = error instanceof Error ? (error.cause ?? error) : error;
      throw new Error(`The key set at ${url.host} cannot be read: ${messageOf(cause)}`);
    });
    const count = keys.jwks()?.keys.length ?? 0;
    if (count === 0) throw new Error('The key set is empty.');
    return [ok(`${url.host} publishes ${counted(count, 'key')}.`)];
  }, "Set REDRESS_JWKS_URL to the identity provider's key set.");
}

export async function checkSignIn(settings: Settings): Promise<Finding[]> {
  const provider = IdentityProvider.in(settings);
  if (!provider) return [ok('Staff sign in with a token.')];
  settings.required('REDRESS_PUBLIC_URL', 'the identity provider sends staff back to it');
  return attempt(async () => {
    const { issuer } = (await provider.configuration()).serverMetadata();
    return [ok(`Staff sign in at ${issuer}.`)];
  }, 'Set REDRESS_OIDC_ISSUER to the address above /.well-known/openid-configuration.');
}
