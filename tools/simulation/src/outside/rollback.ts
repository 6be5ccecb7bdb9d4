import {
  DAY,
  MINUTE,
  RefundAuthorized,
  SERVICES,
  ShopActionAuthorized,
  type ServiceName,
} from '@redress/contracts';
import type { Cluster } from '../cluster/cluster';
import type { World } from '../world/world';

export interface RolledBack {
  services: ServiceName[];
  /** Whether the broker holds an event that its service has lost. */
  isOnTheBroker: boolean;
}

type Restore = (services: readonly ServiceName[], rewinds: boolean) => void;

/**
 * In some seeds, any of the services go back to a backup soon after a refund or a shop action is authorized, and nobody tells Redress.
 * Answers a function that says what happened.
 */
export function planRollback(
  world: World,
  cluster: Cluster,
  afterwards: () => Promise<void>,
): () => RolledBack | undefined {
  const { random } = world;
  let rolledBack: RolledBack | undefined;
  if (!world.strikes('logs go back', 'planned')) return () => undefined;

  // The first backup knows no case. A later one falls anywhere in one.
  const backups = [backUp(cluster)];
  for (const name of SERVICES)
    cluster[name].log.onAppend(() => {
      if (world.hasGoneBack || !random.chance(0.05)) return;
      world.timeline.after(random.duration(1, 100), () => {
        if (!SERVICES.some((each) => cluster[each].isInTransaction)) backups.push(backUp(cluster));
      });
    });

  async function goBack(): Promise<void> {
    await world.pause(1, random.pick([MINUTE, DAY]));
    if (world.hasGoneBack) return;
    const subset = random.chance(0.25)
      ? 2 ** SERVICES.length - 1
      : random.between(1, 2 ** SERVICES.length - 1);
    const services = SERVICES.filter((_, bit) => subset & (2 ** bit));
    const rewinds = random.chance(0.6);
    world.hasGoneBack = true;
    world.note('rollbacks', `${services.join(', ')}, ${rewinds ? 'with' : 'without'} their offsets`);
    random.pick(backups)(services, rewinds);
    const isOnTheBroker = services.some((name) =>
      cluster.network
        .lastPublished(name, 1)
        .flat()
        .some(({ id }) => cluster[name].log.lost.some((lost) => lost.id === id)),
    );
    rolledBack = { services, isOnTheBroker };
    await afterwards();
  }
  cluster.policy.log.on(RefundAuthorized, () => world.spawn(goBack));
  cluster.policy.log.on(ShopActionAuthorized, () => world.spawn(goBack));
  return () => rolledBack;
}

function backUp(cluster: Cluster): Restore {
  const disks = new Map(SERVICES.map((name) => [name, cluster[name].backUp()]));
  const rewind = cluster.network.markOffsets();
  return (services, rewinds) => {
    for (const name of services) {
      disks.get(name)?.();
      if (rewinds) rewind(name);
    }
  };
}
