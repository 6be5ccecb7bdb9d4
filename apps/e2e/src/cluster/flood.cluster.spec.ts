import { loadavg } from 'node:os';
import { until } from '@redress/testing';
import { EARBUDS, delivered, ok, openClusterShop, sharedServers } from '../driver';
import { publishComplaints, structured } from './complaint-publisher';

const FLOOD = Number(process.env.TEST_FLOOD ?? 300);

const shop = openClusterShop({}, 1);

const publish = (messages) =>
  publishComplaints(
    sharedServers().brokers,
    shop.deployment.namespace,
    messages.map((message) => ({ ...message, partition: 0 })),
  );

async function nextCustomer() {
  const customer = await shop.newCustomer();
  const order = await customer.buys(delivered([EARBUDS]));
  return {
    async msToOffer() {
      await publish([structured(order)]);
      const startedAt = performance.now();
      await until('the offer', async () => (await customer.cases())[0]?.offer, 120_000);
      return Math.round(performance.now() - startedAt);
    },
  };
}

async function casesOf({ api }) {
  const cases = [];
  for (let cursor = ''; cursor !== null;) {
    const { items, next } = await ok(api.get(`/v1/cases?limit=100${cursor && `&cursor=${cursor}`}`));
    cases.push(...items);
    cursor = next;
  }
  return cases;
}

it("answers another customer ahead of one customer's flood on the same partition, and loses none of it", async () => {
  const flooder = await shop.newCustomer();
  const order = await flooder.buys(delivered([EARBUDS]));
  await (await nextCustomer()).msToOffer();
  const idleMs = await (await nextCustomer()).msToOffer();

  const other = await nextCustomer();
  await publish(Array.from({ length: FLOOD }, (_, n) => structured(order, { id: `flood-${n}` })));
  const floodedMs = await other.msToOffer();
  if (process.env.TEST_FLOOD) console.log({ FLOOD, idleMs, floodedMs, load: loadavg()[0] });

  // A count holds on a slow machine, where a time would not.
  const answered = (await casesOf(flooder)).filter(({ status }) => status !== 'working');
  expect(answered.length).toBeLessThan(FLOOD / 2);
  await until('every case', async () => (await casesOf(flooder)).length === FLOOD, 120_000);
});
