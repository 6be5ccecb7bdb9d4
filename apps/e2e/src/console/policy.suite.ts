import { until } from '@redress/testing';
import { Staff, ok, openEmbeddedShop } from '../driver';
import type { Visit } from './browser';

/** Drafts, versions and access. */
export function inPolicy(visit: Visit): void {
  const { card, button, field, sees } = visit;

  describe('in Policy', () => {
    const shop = openEmbeddedShop();

    async function publish() {
      await field('Why are you changing it?').fill('A change');
      await button(/^Publish version/).click();
      await sees('of the rulebook is in force');
    }

    it("keeps a draft through a revoked token, and a rule's amounts while it is off", async () => {
      await shop.earbudsOnOffer();
      await visit.openAs(shop, 'manager', 'leaver', '/policy');
      const rule = card('Defective item');
      await rule.getByLabel('in USD').fill('12.34');
      await rule.getByLabel('Use this rule').uncheck();
      await rule.getByLabel('Use this rule').check();
      await visit.isAccessible('policy');
      await button('Access').click();
      await visit.isAccessible('access');
      await field('Their name').fill('leaver');
      await button('Revoke').click();
      await sees('does not accept that token');
      await visit.isAccessible('sign-in');

      const token = await until('a token from after the revocation', async () => {
        const fresh = await shop.deployment.tokenFor('manager', 'leaver');
        return (await shop.withToken(fresh).get('/v1/revocations')).status === 200 && fresh;
      });
      await field('Staff token').fill(token);
      await button('Sign in').click();
      await button('Rulebook').click();
      expect(await rule.getByLabel('in USD').inputValue()).toBe('12.34');
      await button('Review and back-test').click();
      await sees('1 of 1 past decision');
      await visit.isAccessible('back-test');
      await publish();

      await rule.getByLabel('Use this rule').uncheck();
      await button('Review and back-test').click();
      await publish();
      await rule.getByLabel('Use this rule').check();
      expect(await rule.getByLabel('in USD').inputValue()).toBe('12.34');
    });

    it('refuses an exception that expires first, explains a stop, and compares past versions', async () => {
      const manager = await Staff.signIn(shop, 'manager');
      await manager.publishes(() => ({ offerValidHours: 5 }));
      await visit.openAs(shop, 'manager', 'kim', '/policy');
      await field('Let it expire after').fill('12');
      await button('Review and back-test').click();
      expect(await field('Let it expire after').evaluate((input) => input.validationMessage)).toContain(
        'later than it is escalated',
      );
      await field('Let it expire after').fill('48');
      await button('Review and back-test').click();
      await publish();

      const { version } = await ok(
        manager.api.put('/v1/rulebooks/current/stop-switch', { stopped: true, note: 'A drill' }),
      );
      await sees(`Cases record version ${version - 1}`);
      expect(await visit.page.locator('main').innerText()).not.toContain('of the rulebook is in force');
      await button('History').click();
      await visit.page.getByText(`Read and compare version ${version - 1}`).click();
      await field('Changes from').selectOption('Version 1');
      await sees('24 hours → 5 hours');
      await sees('An exception expires after: 48 hours');
      await visit.isAccessible('history');
    });

    it("keeps a draft from undoing a colleague's direction, and takes spaces for no reason", async () => {
      await visit.openAs(shop, 'operator', 'lee', '/policy');
      await button('Direction').click();
      await field('Mission').fill('Be kind.');
      await button('Review changes').click();
      await field('Why does the direction change?').fill('  ');
      expect(await field('Why does the direction change?').evaluate((input) => input.validationMessage)).toBe(
        'Write something here.',
      );
      const principles = [{ title: 'Own it', description: '' }];
      await ok(
        (await shop.as('operator', 'sam')).put('/v1/directions/customer-support', {
          mission: '',
          declaration: '',
          principles,
          note: '',
        }),
      );
      await sees(/sam \(operator\) published version 1 while you were editing.*Own it/);
      expect(await button('Review changes').isDisabled()).toBe(true);
      await visit.isAccessible('direction');
    });
  });
}
