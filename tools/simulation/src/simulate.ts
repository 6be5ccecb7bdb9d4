import { SERVICES, digest, remedyOf } from '@redress/contracts';
import { startCluster } from './cluster/cluster';
import { type Aftermath, survey } from './invariants/aftermath';
import { judge } from './invariants/judge';
import { BackOffice } from './outside/back-office';
import { Books } from './outside/books';
import { sendCustomers } from './outside/customers';
import { GatewayLine } from './outside/gateway';
import { SimulatedModel, TEMPERS } from './outside/model';
import { planRollback } from './outside/rollback';
import { inventShop } from './outside/shop';
import { employStaff } from './outside/staff';
import { Warehouse } from './outside/warehouse';
import { sendWebhooks } from './outside/webhooks';
import { seedProcess } from './world/seeded-process';
import { type Breach, World } from './world/world';

export interface Run {
  breaches: Breach[];
  counts: ReadonlyMap<string, number>;
  /** A digest of all five logs. */
  digest: string;
}

/** One shop's life: its cases under faults, the calm in which every deadline passes, and the verdict. */
export async function simulate(seed: number, trace?: (line: string) => void): Promise<Run> {
  const world = new World(seed, trace);
  seedProcess(seed, world.timeline);
  const shop = inventShop(world);
  const books = new Books(
    world,
    shop.purchases.flatMap(({ charges }) => charges),
  );
  const line = new GatewayLine(world, books);
  const temper = world.random.pick([...TEMPERS, 'none'] as const);
  const cluster = await startCluster(world, {
    gatewayFor: (life, log) => line.gatewayFor(life, log),
    model: temper === 'none' ? undefined : new SimulatedModel(world, shop, temper),
  });
  const office = new BackOffice(world, shop, books, cluster);
  await runToRest(world, () => office.stock());

  world.beginFaults();
  office.meddle();
  sendWebhooks(world, books, cluster);
  const warehouse = new Warehouse(world, shop, cluster);
  warehouse.open();
  const granted = employStaff(world, shop, cluster);
  const customers = sendCustomers(world, shop, cluster);
  const rollback = planRollback(world, cluster, async () => {
    await office.recover();
    customers.complainAgain();
  });
  await runToRest(world);

  try {
    const aftermath = await survey(
      { shop, books, warehouse, approvals: customers.approvals, granted, rollback: rollback() },
      cluster,
    );
    for (const { invariant, detail } of await judge(aftermath, world.timeline.now()))
      world.breach(invariant, detail);
    countOutcomes(world, aftermath);
  } catch (error) {
    world.bug(error);
  }
  // An event's hash covers all of it.
  const hashes = SERVICES.map((name) => cluster[name].log.events.map(({ hash }) => hash));
  return { breaches: world.breaches, counts: world.counts, digest: digest(hashes) };
}

async function runToRest(world: World, act?: () => Promise<void>): Promise<void> {
  if (act) world.spawn(act);
  if (!(await world.timeline.runOut())) world.breach('no dead ends', 'The services never come to rest.');
}

function countOutcomes(world: World, { cases, payouts, deeds, ledger, cluster }: Aftermath): void {
  for (const { id, status } of cases) world.note(`cases ${status.replace('_', ' ')}`, id);
  for (const { booking, quote } of payouts) world.note(`refunds made: ${quote.reason}`, booking.id);
  for (const { action, quote } of deeds) world.note(`remedies by the shop: ${remedyOf(quote)}`, action.id);
  for (const { id, partOf } of new Set([...payouts, ...deeds].map(({ quote }) => quote)))
    if (partOf !== undefined) world.note('parts of a return made good', id);
  for (const { id, status } of ledger)
    if (status === 'unknown') world.note('refunds left to a person in doubt', id);
  world.counts.set(
    'events',
    SERVICES.reduce((total, name) => total + cluster[name].log.events.length, 0),
  );
}
