import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { MINUTE } from '@redress/contracts';
import { until } from '@redress/testing';
import { SignJWT, decodeJwt, generateKeyPair } from 'jose';
import { EmbeddedDeployment, Shop, expectProblem, freePort, ok } from '../driver';
import type { Visit } from './browser';

export function withAnIdentityProvider(visit: Visit): void {
  const { button, sees } = visit;

  describe('with an identity provider', () => {
    const shop = new Shop<EmbeddedDeployment>();
    let provider: ChildProcess;

    beforeAll(async () => {
      const [port, providerPort] = [await freePort(), await freePort()];
      const url = `http://127.0.0.1:${port}`;
      const args = [providerPort, `${url}/v1/operations/sign-in/callback`];
      provider = fork(join(__dirname, '../driver/oidc-provider.mjs'), args, { stdio: 'ignore' });
      await once(provider, 'message');
      const env = {
        REDRESS_PUBLIC_URL: url,
        REDRESS_OIDC_ISSUER: `http://127.0.0.1:${providerPort}`,
        REDRESS_OIDC_CLIENT_ID: 'redress',
        REDRESS_OIDC_CLIENT_SECRET: 'a-secret',
        REDRESS_OIDC_ROLES: 'manager=leads, operator=support',
        REDRESS_OIDC_ROLES_CLAIM: 'realm_access.roles',
        REDRESS_OIDC_NAME_CLAIM: 'email',
      };
      await shop.open((settings) => new EmbeddedDeployment(settings, port), { env });
    });
    afterAll(() => Promise.all([shop.close(), provider.kill()]));

    async function signInAs(login: string) {
      const { page } = visit;
      await page.context().clearCookies();
      // The provider's own pages ask the internet for a font.
      await page.route(
        ({ hostname }) => hostname !== '127.0.0.1',
        (route) => route.abort(),
      );
      await page.goto(`${shop.deployment.url}/console/`);
      await page.getByRole('link', { name: 'Sign in with your work account' }).click();
      await page.locator('[name=login]').fill(login);
      await page.locator('[name=password]').fill('any');
      await button('Sign-in').click();
      await button('Continue').click();
    }

    const token = async () =>
      new URLSearchParams(await visit.page.evaluate<string>("sessionStorage.getItem('redress.session')")).get(
        'token',
      );

    it('maps a list of groups to a role, renews the token, and ends the sign-in', async () => {
      await visit.installClock();
      await signInAs('kim:support,leads');
      await sees('kim@shop.example');
      // The effects that connect the page also set its timer for the renewal.
      await sees('Updating live');
      expect(visit.page.url()).not.toContain('token');
      const first = await token();
      await visit.page.clock.fastForward(30 * MINUTE);
      const renewed = await until('a renewal', async () => (await token()) !== first && token());
      const stopped = await ok(
        shop.withToken(renewed).put('/v1/rulebooks/current/stop-switch', { stopped: true, note: 'A drill' }),
      );
      expect(stopped.publishedBy).toBe('manager:kim@shop.example');

      const { privateKey } = await generateKeyPair('RS256');
      const forged = await new SignJWT(decodeJwt(renewed))
        .setProtectedHeader({ alg: 'RS256' })
        .sign(privateKey);
      expectProblem(await shop.withToken(forged).get('/v1/tickets'), 401);

      await button('Sign out').click();
      await sees('Sign in to Redress');
      expect(
        (await visit.page.request.post(`${shop.deployment.url}/v1/operations/sign-in/renewal`)).status(),
      ).toBe(401);
    });

    it('lets in nobody without a role, and no browser that did not begin the sign-in', async () => {
      await signInAs('eve:warehouse');
      await sees('Your account has no role in Redress');
      await visit.page.goto(`${shop.deployment.url}/v1/operations/sign-in/callback?code=stolen&state=any`);
      await sees('began in another browser');
    });
  });
}
