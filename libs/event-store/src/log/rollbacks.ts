import { LogWentBack, isAfter, parse, type DomainEvent, type StreamKind } from '@redress/contracts';
import { PollingLoop, type Background } from '../background/polling-loop';
import type { Runtime } from '../runtime';
import { Streams } from './streams';

/** Every published event is keyed by a customer, and these belong to none. */
const NO_CUSTOMER = 'redress';

/** A log's rollbacks, oldest first. */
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
export class Rollbacks extends Streams<readonly LogWentBack[], DomainEvent> implements Background {
  private readonly service: string;
  private readonly loop: PollingLoop;
  /** The log's newest sign of a loss, until it is stored. The store may be down just when it is seen. */
  private noticed?: LogWentBack;

  constructor(runtime: Runtime) {
    super(runtime, rollbackStream);
    this.service = runtime.log.catalog.service;
    this.loop = new PollingLoop(runtime.logger.child({ poll: 'rollbacks' }), () => this.recordNoticed());
    runtime.log.onWentBack((evidence) => {
      this.noticed = { evidence, at: runtime.clock.now() };
      this.loop.wake();
    });
  }

  start(): void {
    this.loop.start();
  }

  async stop(): Promise<void> {
    await this.loop.stop();
    await Promise.allSettled([this.loop.run()]);
  }

  async record(rollback: LogWentBack): Promise<void> {
    await this.proceed(this.service, (known) =>
      isNews(known, rollback) ? [{ type: 'LogWentBack', data: rollback }] : [],
    );
  }

  /** Stores a waiting sign first, so that no payment slips between the sign and its record. */
  async latest(): Promise<LogWentBack | undefined> {
    const known = await this.load(this.service);
    if (!this.noticed) return known.at(-1);
    await this.loop.run();
    return (await this.load(this.service)).at(-1);
  }

  private async recordNoticed(): Promise<void> {
    const { noticed } = this;
    if (!noticed) return;
    await this.record(noticed);
    if (this.noticed === noticed) this.noticed = undefined;
  }
}
