import { SERVICES, type ServiceName } from '@redress/contracts';
import { RELEASE, releasedBuild } from '@redress/local-cluster';
import { until } from '@redress/testing';
import { ClusterDeployment, Shop, sharedServers, type Purchase } from '../driver';
import { publishComplaints, structured } from './complaint-publisher';
import { Crowd, inBatches } from './crowd';
import { ThreeRemedies } from './three-remedies';

/** The order that docs/operate/upgrade.md gives. */
const ADVISED: ServiceName[] = ['customer', 'policy', 'orders', 'payments', 'agent'];

/**
 * A service never goes back, so one walk meets only two of the ten mixes: one new service among released ones,
 * and one released among new ones. The advised order and its rotations meet all ten.
 */
const ROTATIONS = [1, 2, 3, 4].map((by) => [...ADVISED.slice(by), ...ADVISED.slice(0, by)]);

const WAVE = 12;
const RECOVERY_MS = 60_000;
const WALK_MS = 400_000;

let released: string;

beforeAll(async () => {
  released = await releasedBuild();
});

/** Starts all five services as released, and checks what the walk leaves behind. */
async function fromTheRelease(walk: (shop: Shop<ClusterDeployment>) => Promise<void>): Promise<void> {
  const shop = new Shop<ClusterDeployment>();
  try {
    await shop.open((env) => new ClusterDeployment(env, sharedServers(), 1, released), {});
    await shop.deployment.redress('topics', '--partitions', '1', '--replication-factor', '1');
    await walk(shop);
    await until('every message to be read', () => shop.deployment.nothingLags(), RECOVERY_MS);
    expect(await shop.deployment.deadLetters()).toEqual([]);
  } finally {
    // Closing audits the five logs.
    if (shop.deployment) await shop.close();
  }
}

const stillReleased = ({ deployment }: Shop<ClusterDeployment>): string[] =>
  deployment.replicas.filter(({ build }) => build === released).map(({ service }) => service);

/** The cases that are open at the upgrade: three offers, and a return whose goods are on their way. */
async function leaveCasesOpen(shop: Shop): Promise<() => Promise<unknown>> {
  const [offered, approved] = await Promise.all([
    ThreeRemedies.offeredBy(shop),
    ThreeRemedies.offeredBy(shop),
  ]);
  await approved.approve();
  return () => Promise.all([offered.approveAndSettle(), approved.settle()]);
}

async function playThreeRemedies(shop: Shop): Promise<void> {
  await (await ThreeRemedies.offeredBy(shop)).approveAndSettle();
}

/** The service stops while half a wave is being paid, and the other half comes while it restarts. */
async function upgradeAmidComplaints(shop: Shop<ClusterDeployment>, service: ServiceName, wave: Purchase[]) {
  const complain = (purchases: Purchase[]) =>
    publishComplaints(
      sharedServers().brokers,
      shop.deployment.namespace,
      purchases.map((each) => structured(each)),
    );
  const isPaid = ({ paidBack }: Purchase) => paidBack.length > 0;
  const [early, late] = [wave.slice(0, WAVE / 2), wave.slice(WAVE / 2)];

  await complain(early);
  await until('a first refund', () => early.some(isPaid), RECOVERY_MS);
  await Promise.all([complain(late), shop.deployment.upgrade(service)]);
  await until('the whole wave to be paid', () => wave.every(isPaid), RECOVERY_MS);
}

describe(`a cluster of release ${RELEASE.version}`, () => {
  it(
    'is upgraded one service at a time while customers complain, and loses no case',
    () =>
      fromTheRelease(async (shop) => {
        const settleCasesOfTheRelease = await leaveCasesOpen(shop);
        const crowd = await Crowd.of(WAVE * SERVICES.length, shop);
        try {
          for (const [step, service] of ADVISED.entries()) {
            await upgradeAmidComplaints(shop, service, crowd.purchases.slice(step * WAVE, (step + 1) * WAVE));
            await playThreeRemedies(shop);
          }
          expect(stillReleased(shop)).toEqual([]);
          await settleCasesOfTheRelease();
          await inBatches(crowd.purchases, (purchase) => purchase.becomes('REFUNDED'));
          const isResolved = ({ status }) => status === 'resolved';
          await until('every case to be resolved', async () => (await crowd.cases()).every(isResolved));
        } finally {
          await crowd.leave();
        }

        const refunded = (await crowd.cases()).flatMap(({ refunds }) =>
          refunds.map(({ orderId }) => orderId),
        );
        expect(refunded).toEqual(expect.arrayContaining(crowd.purchases.map(({ id }) => id)));
        expect(crowd.refusals).toEqual([]);
        expect(crowd.purchases.map(({ paidBack }) => paidBack)).toEqual(crowd.purchases.map(() => [8640]));
      }),
    WALK_MS,
  );

  const furtherWalk = process.env.TEST_UPGRADE_WALKS === 'advised' ? it.skip : it;

  furtherWalk.each(ROTATIONS.map((order) => [order[0], order[4], order.slice(1, 4)] as const))(
    'refunds, takes back and cancels with only %s upgraded, and then with all but %s',
    (first, last, between) =>
      fromTheRelease(async (shop) => {
        let settleOpenCases = await leaveCasesOpen(shop);
        await shop.deployment.upgrade(first);
        expect(stillReleased(shop)).toEqual(SERVICES.filter((service) => service !== first));
        await Promise.all([settleOpenCases(), playThreeRemedies(shop)]);

        settleOpenCases = await leaveCasesOpen(shop);
        await Promise.all(between.map((service) => shop.deployment.upgrade(service)));
        expect(stillReleased(shop)).toEqual([last]);
        await Promise.all([settleOpenCases(), playThreeRemedies(shop)]);
      }),
    WALK_MS,
  );
});
