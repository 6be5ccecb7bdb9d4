import type { ErasureState } from '@redress/api';
import { SERVICES, compareTimes, isAfter } from '@redress/contracts';
import { eventsIn, type Logs } from '@redress/history';
import { erasureStream } from '@redress/policy';

/** The last erasure, whether a manager ordered it or `redress erase` made it, and who has yet to carry it out. */
export async function erasureOf(logs: Logs, customerId: string): Promise<ErasureState | undefined> {
  const orders = (await eventsIn(logs.policy, `${erasureStream.name}-${customerId}`)).flatMap(
    ({ type, data, actor }) => (type === 'ErasureOrdered' && actor === data.by ? [data] : []),
  );
  const services = await Promise.all(
    SERVICES.map(async (service) => {
      const { keyring } = logs[service];
      return {
        service,
        erasures: await keyring.erasuresOf(customerId),
        hasKey: await keyring.has(customerId),
      };
    }),
  );
  const last = [...orders, ...services.flatMap(({ erasures }) => erasures)].sort((a, b) =>
    compareTimes(b.at, a.at),
  )[0];
  if (!last) return undefined;
  // A key that was made after the erasure seals only what came later.
  const since = orders.at(-1)?.at;
  const awaited = services.filter(
    ({ erasures, hasKey }) => hasKey && since !== undefined && erasures.every(({ at }) => isAfter(since, at)),
  );
  return { by: last.by, at: last.at, awaited: awaited.map(({ service }) => service) };
}
