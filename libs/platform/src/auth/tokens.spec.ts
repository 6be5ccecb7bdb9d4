import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serveOnLoopback } from '@redress/testing';
import { SignJWT } from 'jose';
import { CONNECTORS_ISSUER, ConnectorTokens, Settings, TokenVerifier } from '..';

const secret = Buffer.from('s'.repeat(32));
const who = { sub: 'c', role: 'customer' };
const sign = (alg: string, key: Parameters<SignJWT['sign']>[0], expiry = '1h') =>
  new SignJWT(who).setProtectedHeader({ alg }).setExpirationTime(expiry).sign(key);

it('takes only unexpired HS256 tokens with a shared secret', async () => {
  const tokens = new TokenVerifier(new Settings({ REDRESS_JWT_SECRET: secret.toString() }));
  expect(await tokens.verify(await sign('HS256', secret))).toEqual(who);
  await expect(tokens.verify(await sign('HS256', secret, '-1h'))).rejects.toThrow('"exp"');
  await expect(tokens.verify(await sign('HS512', secret))).rejects.toThrow('"alg"');
});

it('takes only public-key tokens with a JWKS', async () => {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const keys = JSON.stringify({ keys: [publicKey.export({ format: 'jwk' })] });
  const server = createServer((_, response) => response.end(keys))
    .listen(0, '127.0.0.1')
    .unref();
  await once(server, 'listening');
  const tokens = new TokenVerifier(
    new Settings({ REDRESS_JWKS_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}` }),
  );
  expect(await tokens.verify(await sign('ES256', privateKey))).toEqual(who);
  await expect(tokens.verify(await sign('HS256', secret))).rejects.toThrow('"alg"');
  server.close();
});

it.each([
  [{ REDRESS_OIDC_ISSUER: 'http://id.example' }, 'must start with https://'],
  [{ REDRESS_OIDC_CLIENT_ID: '' }, 'REDRESS_OIDC_CLIENT_ID'],
  [{ REDRESS_OIDC_ROLES: 'admin=leads' }, 'not "admin=leads"'],
  [{ REDRESS_OIDC_ROLES: 'service=robots' }, 'The roles are manager, operator, auditor'],
])('names what is wrong with the identity provider in %j', (mistake, complaint) => {
  const settings = new Settings({
    REDRESS_JWT_SECRET: secret.toString(),
    REDRESS_OIDC_ISSUER: 'https://id.example',
    REDRESS_OIDC_CLIENT_ID: 'redress',
    REDRESS_OIDC_ROLES: 'manager=leads',
    ...mistake,
  });
  expect(() => new TokenVerifier(settings)).toThrow(complaint);
});

it('believes the key for sessions about a customer, and never about staff or an agent', async () => {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const connectors = await serveOnLoopback(async () => ({
    status: 200,
    body: { keys: [publicKey.export({ format: 'jwk' })] },
  }));
  const settings = new Settings({ REDRESS_JWT_SECRET: secret.toString() });
  const tokens = new TokenVerifier(settings, undefined, undefined, new ConnectorTokens(connectors));
  const verify = async (role: string, iss = CONNECTORS_ISSUER) =>
    tokens.verify(
      await new SignJWT({ sub: 'c', role, case: 'x', iss })
        .setProtectedHeader({ alg: 'ES256' })
        .setExpirationTime('1h')
        .sign(privateKey),
    );
  expect(await verify('customer')).toMatchObject(who);
  for (const role of ['manager', 'operator', 'auditor', 'agent']) {
    await expect(verify(role)).rejects.toThrow('cannot be given by the key for sessions');
    await expect(verify(role, 'another')).rejects.toThrow('"alg"');
  }
  await connectors.close();
});
