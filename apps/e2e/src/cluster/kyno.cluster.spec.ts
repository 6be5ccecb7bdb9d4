import { startKyno } from '@redress/local-cluster';
import { callsTool, toolResultsIn, until } from '@redress/testing';
import { EARBUDS, delivered, ok, openEmbeddedShop } from '../driver';

const KEY = 'support';
const FAIRLY = { title: 'Resolve fairly', description: 'Settle it at first contact.' };
const FURTHER = { title: 'Look further', description: 'Ask who else is affected.' };
const FIRST = {
  constitution_key: KEY,
  mission: 'Earn trust.',
  declaration: 'We own our mistakes.',
  principles: [FAIRLY],
};

let kyno;
let latest = 0;
const env = { REDRESS_DIRECTION_KEY: KEY };
beforeAll(async () => {
  kyno = await startKyno();
  Object.assign(env, { REDRESS_KYNO_URL: kyno.url, REDRESS_KYNO_TOKEN: kyno.token });
});
afterAll(() => kyno.stop());
const shop = openEmbeddedShop({ planner: 'model', env });

const apply = (constitution) => kyno.apply(constitution, `Version ${++latest}`);

/** A turn of two model calls. Answers what each was sent, and the direction that each step recorded. */
async function takeTurn(duringFirstCall = async () => undefined) {
  const customer = await shop.newCustomer();
  const order = await customer.buys(delivered([EARBUDS]));
  const words = 'my earbuds are broken';
  shop.model.script(
    () =>
      duringFirstCall().then(() =>
        callsTool('check_refund_policy', { reason: 'DEFECTIVE', orderId: order.id, words }),
      ),
    (request) => callsTool('propose_refund', { quoteId: JSON.parse(toolResultsIn(request)[0]).quote.id }),
  );
  const conversation = await customer.complains(words);
  expect(conversation.offer.amount).toBe(8640);
  const { entries } = await ok(shop.auditor.get(`/v1/operations/cases/${conversation.seen.id}/timeline`));
  return {
    sent: shop.model.requests.map(({ messages }) => JSON.stringify(messages)),
    directions: entries.flatMap(({ step }) => step?.direction ?? []),
  };
}

async function restartShopWith(changes) {
  await shop.deployment.kill();
  Object.assign(shop.deployment.env, env, changes);
  await shop.deployment.start();
}

/** A pull has two seconds, which a stall outlasts. Only a story in which one timed out is played again. */
async function despiteStalls(story: () => Promise<void>) {
  const timeouts = () => shop.deployment.log.split('it timed out').length;
  for (let tries = 1; ; tries++) {
    const before = timeouts();
    try {
      // A restart ends the rest that follows a failure, and a turn opens a session with Kyno.
      if (tries > 1) await restartShopWith({}).then(() => takeTurn());
      return await story();
    } catch (error) {
      if (tries === 6 || timeouts() === before) throw error;
    }
  }
}

async function outage() {
  const { directionOutage } = await until('the overview to catch up', async () => {
    const overview = await ok(shop.auditor.get('/v1/operations/overview'));
    return !overview.catchingUp && overview;
  });
  return directionOutage;
}

const pulled = (version) => ({ source: 'kyno', key: KEY, version });

it('gives the model the whole direction, and a change in mid-case with its next call', () =>
  despiteStalls(async () => {
    await apply(FIRST);
    const { sent, directions } = await takeTurn(() => apply({ ...FIRST, principles: [FAIRLY, FURTHER] }));
    for (const text of [FIRST.mission, FIRST.declaration, FAIRLY.title, FAIRLY.description])
      expect(sent[0]).toContain(text);
    expect(sent[0]).not.toContain(FURTHER.title);
    expect(sent[1]).toContain(`Added the principle \\"${FURTHER.title}\\": ${FURTHER.description}`);
    expect(directions).toEqual([pulled(latest - 1), pulled(latest)]);
    expect(await outage()).toBeUndefined();
  }));

it('misses no pull after Kyno has restarted', () =>
  despiteStalls(async () => {
    await kyno.restart();
    expect((await takeTurn()).directions).toEqual([pulled(latest), pulled(latest)]);
  }));

it.each([
  ['a wrong token', { REDRESS_KYNO_TOKEN: 'kyno_wrong' }, 'Kyno refused the token', () => pulled(latest)],
  [
    'an unknown key',
    { REDRESS_DIRECTION_KEY: 'suport' },
    'Kyno has no constitution named suport',
    () => ({ ...pulled(0), key: 'suport' }),
  ],
])('goes on with %s, which shows in the log, the metrics and the overview', (_, mistake, cause, lastKnown) =>
  despiteStalls(async () => {
    const used = lastKnown();
    await restartShopWith(mistake);
    const { sent, directions } = await takeTurn();
    expect(directions).toEqual(Array(2).fill({ ...used, lastKnown: true }));
    expect(sent[0].includes(FIRST.mission)).toBe(used.version > 0);
    await until('the cause in the log', () => shop.deployment.log.includes(cause));
    expect(await outage()).toMatchObject(used);
    const authorization = `Bearer ${await shop.deployment.tokenFor('service', 'prometheus')}`;
    const metrics = await fetch(`${shop.deployment.url}/metrics`, { headers: { authorization } });
    expect(await metrics.text()).toContain('redress_direction_source_failing{source="kyno"} 1');
  }),
);
