import { LogWentBack, isAfter, parse, type DomainEvent, type StreamKind } from '@redress/contracts';
import type { Runtime } from '../runtime';
import { Streams } from './streams';

/** Every published event is keyed by a customer, and these belong to none. */
const NO_CUSTOMER = 'redress';

/** Oldest first. */
const rollbackStream: StreamKind<readonly LogWentBack[], DomainEvent> = {
  name: 'rollbacks',
  initial: () => [],
  evolve: (rollbacks, { data }) => [...rollbacks, parse(LogWentBack, data)],
  customerOf: () => NO_CUSTOMER,
};

/** The same sign is seen again at each start, or at each reading of the gateway. */
function isNews(known: readonly LogWentBack[], { at, lostEventIds }: LogWentBack): boolean {
  if (!lostEventIds) return known.every((rollback) => isAfter(at, rollback.at));
  const missed = new Set(known.flatMap((rollback) => rollback.lostEventIds ?? []));
  return lostEventIds.some((id) => !missed.has(id));
}

/** The times that one service has found its own log to have gone back. */
export class Rollbacks extends Streams<readonly LogWentBack[], DomainEvent> {
  private readonly service: string;

  constructor(runtime: Runtime) {
    super(runtime, rollbackStream);
    this.service = runtime.log.catalog.service;
  }

  async record(rollback: LogWentBack): Promise<void> {
    await this.proceed(this.service, (known) =>
      isNews(known, rollback) ? [{ type: 'LogWentBack', data: rollback }] : [],
    );
  }

  async latest(): Promise<LogWentBack | undefined> {
    return (await this.load(this.service)).at(-1);
  }
}
