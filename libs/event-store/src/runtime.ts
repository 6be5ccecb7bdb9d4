import { sum, type Catalog, type DomainEvent } from '@redress/contracts';
import type { Logger } from 'pino';
import { ClockLead } from './background/clock-lead';
import { PollingLoop, type Background } from './background/polling-loop';
import type { Clock } from './clock';
import { ReadModel } from './read-model/read-model';
import { EventLog } from './log/event-log';
import { Keyring } from './log/keyring';
import type { Storage } from './stores/storage';

/** What one service runs on: its log, its read model and its background work. */
export class Runtime<Event extends DomainEvent = DomainEvent> {
  readonly keyring: Keyring;
  readonly log: EventLog<Event>;
  readonly readModel: ReadModel;
  /** The service itself, as the actor of what it decides on its own. */
  readonly actor: string;
  private readonly background: Background[];
  private readonly clockLead: ClockLead;

  constructor(
    catalog: Catalog,
    readonly storage: Storage,
    readonly clock: Clock,
    readonly logger: Logger,
  ) {
    this.keyring = new Keyring(catalog.service, storage.keys);
    this.log = new EventLog(catalog, storage.events, this.keyring);
    this.readModel = new ReadModel(storage, logger, this.log);
    this.log.onWentBack((evidence) => {
      logger.error({ evidence }, 'the log has lost events');
      this.keyring.forget();
    });
    this.actor = `redress:${catalog.service}`;
    this.clockLead = new ClockLead(clock, storage.tables);
    const upkeep = new PollingLoop(logger.child({ poll: 'upkeep' }), async () => {
      await this.keyring.noticeErasures();
      await this.clockLead.store();
    });
    this.background = [this.readModel, upkeep];
  }

  runInBackground(task: Background): void {
    this.background.push(task);
  }

  /** Until this is called nothing is relayed and no worker runs, so a tool can use the log without effects. */
  async start(): Promise<void> {
    await this.readModel.catchUp();
    const newest = await this.readModel.newestTime();
    if (newest !== undefined) this.clock.resumeFrom?.(newest);
    await this.clockLead.restore();
    await this.clockLead.store();
    for (const task of this.background) task.start();
  }

  /** Throws the cause if background work is stuck. */
  check(): void {
    for (const task of this.background) task.throwIfStuck?.();
  }

  get streamsSetAside(): number {
    return sum(this.background.map((task) => task.streamsSetAside ?? 0));
  }

  async stop(): Promise<void> {
    await Promise.all(this.background.map((task) => task.stop()));
  }
}
