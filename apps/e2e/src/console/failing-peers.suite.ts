import { callsTool, says, serveOnLoopback, type Loopback } from '@redress/testing';
import { EARBUDS, delivered, openEmbeddedShop, type Environment } from '../driver';
import type { Visit } from './browser';

export function whenKynoAndTheModelFail(visit: Visit): void {
  const { go, card, button, sees } = visit;

  describe('when Kyno and the model fail', () => {
    let kyno: Loopback;
    const env: Environment = { REDRESS_KYNO_TOKEN: 'revoked' };
    beforeAll(async () => {
      kyno = await serveOnLoopback(async () => ({ status: 401, body: 'unauthorized' }));
      env.REDRESS_KYNO_URL = `${kyno.url}/mcp/`;
    });
    afterAll(() => kyno.close());
    const shop = openEmbeddedShop({ planner: 'model', env });

    async function complain() {
      const customer = await shop.newCustomer();
      await customer.buys(delivered([EARBUDS]));
      return customer.complains('my earbuds are broken');
    }

    it('says so and why, and drops the warning once a pull succeeds', async () => {
      const { deployment } = shop;
      const warning = /from Kyno have failed since .*no direction\. redress doctor tells why/;
      const takeovers = card('Playbook takeovers');
      await visit.page.goto(
        `${deployment.url}/console/#token=${await deployment.tokenFor('operator', 'sam')}`,
      );
      await go('Overview');
      await sees('No handoffs');
      expect(await takeovers.count()).toBe(0);

      const error = { message: 'No', code: 'unsupported_parameter', param: 'max_tokens' };
      shop.model.script({ status: 400, body: { error } }, says('Sorry'), callsTool('create_ticket'));
      const { id } = (await complain()).seen;
      await complain();
      await complain();
      await sees('took over 2 of the 3 turns given to the model (67%)', takeovers);
      await sees('The provider refused the request (HTTP 400)', takeovers);
      await sees('code unsupported_parameter, parameter max_tokens', takeovers);
      await sees('The model called no tool', takeovers);
      await sees(warning);

      await visit.page.goto(`${deployment.url}/console/#/cases/${id}`);
      await sees('with no direction (the pull failed)', card('Timeline'));
      await sees('None (a pull failed)');
      await go('Policy');
      await button('Direction').click();
      await sees(warning);

      await deployment.kill();
      deployment.env.REDRESS_KYNO_URL = undefined;
      await deployment.start();
      await shop.earbudsOnOffer();
      await visit.page.getByText(warning).waitFor({ state: 'detached' });
    });
  });
}
