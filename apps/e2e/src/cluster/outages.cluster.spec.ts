import { SERVICES } from '@redress/contracts';
import { LocalKafka, LocalPostgres } from '@redress/local-cluster';
import { until } from '@redress/testing';
import { ClusterDeployment, Shop } from '../driver';
import { binary, publishComplaints, structured } from './complaint-publisher';
import { Crowd, inBatches } from './crowd';

const COMPLAINTS = 500;
const WAVE = 50;
const RECOVERY_MS = 150_000;
const WHOLE_RUN_MS = 900_000;

const shop = new Shop<ClusterDeployment>();
let kafka, postgres, crowd, cases;

const publish = (messages) => publishComplaints(kafka.brokers, shop.deployment.namespace, messages);
const paid = (count) => until(`${count} refunds`, () => crowd.paid >= count, RECOVERY_MS);
const kill = (replicas) => Promise.all(replicas.map((replica) => replica.kill()));

async function crashAndRestart(server) {
  await server.kill();
  await server.restart();
}

const killBothReplicasOf = (service) => async () => {
  await kill(shop.deployment.replicasOf(service));
  await shop.deployment.start();
};

/** The survivors must finish the wave alone. */
async function killOneReplicaOfEach(published) {
  await kill(SERVICES.map((service) => shop.deployment.replicasOf(service)[0]));
  await paid(published);
  await shop.deployment.start();
}

/** Keyed like a complaint that is still to come, so that they lie ahead of it in its partition. */
async function publishBadMessages(published) {
  const next = crowd.purchases[published];
  await publish([
    { ...structured(next), value: '{"specversion": "1.0", "id": ' },
    structured(next, { id: 'oversized', padding: 'x'.repeat(300 * 1024) }),
  ]);
}

/** One for each wave of complaints. */
const FAULTS = [
  killBothReplicasOf('customer'),
  killBothReplicasOf('agent'),
  () => crashAndRestart(kafka),
  killBothReplicasOf('policy'),
  publishBadMessages,
  killBothReplicasOf('payments'),
  () => crashAndRestart(postgres),
  killBothReplicasOf('orders'),
  killOneReplicaOfEach,
  () => postgres.restart(),
];

/**
 * Each fault strikes when the gateway has begun to pay the first half of a wave and the second half has just
 * been published, so every service has work in hand. The second copies of the first half follow the fault.
 */
async function complainThroughFaults() {
  for (const [wave, strike] of FAULTS.entries()) {
    const [start, middle, end] = [0, 0.5, 1].map((part) => (wave + part) * WAVE);
    const [early, late] = [crowd.purchases.slice(start, middle), crowd.purchases.slice(middle, end)];
    await publish(early.map((purchase) => structured(purchase)));
    await paid(start + 1);
    await publish(late.flatMap((purchase) => [binary(purchase), structured(purchase)]));
    expect(crowd.paid).toBeLessThan(end);
    await strike(end);
    await publish(early.map(binary));
  }
  await paid(COMPLAINTS);
}

beforeAll(async () => {
  postgres = await LocalPostgres.start();
  kafka = await LocalKafka.start();
  const servers = { brokers: kafka.brokers, databaseUrl: postgres.url };
  await shop.open((env) => new ClusterDeployment(env, servers), {});
  crowd = await Crowd.of(COMPLAINTS, shop);

  await complainThroughFaults();
  const noneIsWorking = async () => (await crowd.cases()).every(({ status }) => status !== 'working');
  await until('every case to finish', noneIsWorking, RECOVERY_MS);
  await until('the last copies to be read', () => shop.deployment.nothingLags(), RECOVERY_MS);
  await until('readiness', async () => (await shop.auditor.get('/health/ready')).status === 200, RECOVERY_MS);
  cases = await crowd.cases();
}, WHOLE_RUN_MS);

afterAll(async () => {
  await crowd?.leave();
  try {
    // Closing audits the logs, so the database must outlive it.
    if (shop.deployment) await shop.close();
  } finally {
    await Promise.all([kafka?.stop(), postgres?.stop()]);
  }
});

describe('500 complaints, each published twice, while every service, the broker and the database crash', () => {
  it('open one case each, and every case is resolved', () => {
    expect(cases.filter(({ status }) => status !== 'resolved')).toEqual([]);
    expect(cases.map(({ refunds }) => refunds.map(({ orderId }) => orderId).join()).sort()).toEqual(
      crowd.purchases.map(({ id }) => id).sort(),
    );
  });

  it("are paid exactly once for each consent, by the gateway's own books", () => {
    expect(crowd.refusals).toEqual([]);
    expect(crowd.approved.size).toBe(COMPLAINTS);
    expect(crowd.purchases.map(({ paidBack }) => paidBack)).toEqual(Array(COMPLAINTS).fill([8640]));
  });

  it('get one offer and one receipt each', () => {
    for (const { messages, refunds } of cases) {
      const { charge } = crowd.purchases.find(({ id }) => id === refunds[0].orderId);
      expect(messages.filter(({ from }) => from === 'agent').map(({ text }) => text)).toEqual([
        expect.stringContaining('86.40'),
        expect.stringContaining(charge.refunds[0].id),
      ]);
    }
  });

  it('leave every order REFUNDED', async () => {
    await inBatches(crowd.purchases, (purchase) => purchase.becomes('REFUNDED'));
  });

  it('leave the malformed and the oversized message as dead letters, and no other', async () => {
    const letters = await shop.deployment.deadLetters();
    expect(letters).toHaveLength(2);
    for (const cause of ['must be JSON', 'the limit is 262144']) {
      expect(letters).toContainEqual(
        expect.objectContaining({ service: 'customer', cause: expect.stringContaining(cause) }),
      );
    }
  });

  it('end with every replica running: none gave up during an outage', () => {
    expect(shop.deployment.replicas.filter(({ serving }) => !serving).map(({ service }) => service)).toEqual(
      [],
    );
  });
});
