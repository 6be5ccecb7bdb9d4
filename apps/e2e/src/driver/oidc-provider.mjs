// A real OpenID Connect provider on loopback, with its own sign-in pages. A login names its groups: `kim:leads,support`.
import { randomUUID } from 'node:crypto';
import Provider from 'oidc-provider';

const [port, redirectUri] = process.argv.slice(2);

const server = new Provider(`http://127.0.0.1:${port}`, {
  clients: [
    {
      client_id: 'redress',
      client_secret: 'a-secret',
      redirect_uris: [redirectUri],
      grant_types: ['authorization_code', 'refresh_token'],
    },
  ],
  claims: { email: ['email', 'email_verified'], profile: ['realm_access', 'jti'] },
  conformIdTokenClaims: false,
  issueRefreshToken: () => true,
  ttl: { IdToken: 2 * 60 * 60 },
  findAccount(_context, login) {
    const [name, groups = ''] = login.split(':');
    return {
      accountId: login,
      claims: () => ({
        sub: login,
        // Two tokens of the same second would otherwise be equal.
        jti: randomUUID(),
        email: `${name}@shop.example`,
        email_verified: true,
        realm_access: { roles: groups.split(',') },
      }),
    };
  },
}).listen(Number(port), '127.0.0.1', () => process.send('listening'));

// Idle connections stay open: closing one just as its client sends would lose that request.
server.keepAliveTimeout = 0;
