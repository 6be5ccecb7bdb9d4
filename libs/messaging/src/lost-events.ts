import { baseTypeOf, parse, type DtoClass } from '@redress/contracts';
import type { Rollbacks, Runtime } from '@redress/event-store';
import type { CloudEvent } from './cloud-event';
import { toMessage } from './handlers';
import type { Transport } from './transport';

/** Each further reading of the broker goes this many times as far back. */
const DEEPER_BY = 16;

/** An event is stored before it is published, so one that the broker has and the log lacks shows that the log went back. */
export class LostEvents {
  private readonly listeners: ((event: CloudEvent) => Promise<void>)[] = [];

  constructor(
    private readonly runtime: Runtime,
    private readonly rollbacks: Rollbacks,
    private readonly transport: Transport,
  ) {}

  /** The listener hears each lost event of one type before the service starts work, and again if that start is cut short. */
  onLost<Data extends object>(
    dto: DtoClass<Data>,
    listener: (customerId: string, data: Data) => Promise<void>,
  ): void {
    const { catalog } = this.runtime.log;
    this.listeners.push(async (event) => {
      if (catalog.published[baseTypeOf(event.type)] !== dto) return;
      const { customerId, data } = toMessage(catalog, event);
      await listener(customerId, parse(dto, data));
    });
  }

  /** This must run before the relay does, whose new events would hide the lost ones. */
  async notice(): Promise<void> {
    if (Object.keys(this.runtime.log.catalog.published).length === 0) return;
    const lostEventIds = (await this.lostAmongLast(1)).lost.map(({ id }) => id);
    if (lostEventIds.length === 0) return;
    const evidence = 'Kafka holds events that it published and no longer has.';
    await this.rollbacks.record({ evidence, at: this.runtime.clock.now(), lostEventIds });
    if (this.listeners.length === 0) return;
    for (const event of await this.allLost()) for (const listener of this.listeners) await listener(event);
  }

  private async allLost(): Promise<CloudEvent[]> {
    for (let count = DEEPER_BY; ; count *= DEEPER_BY) {
      const { lost, isAll } = await this.lostAmongLast(count);
      if (isAll) return lost;
    }
  }

  private async lostAmongLast(count: number): Promise<{ lost: CloudEvent[]; isAll: boolean }> {
    const { log, storage } = this.runtime;
    const partitions = (await this.transport.lastPublished?.(log.catalog.service, count)) ?? [];
    const stored = new Set<string>();
    for (const stream of new Set(partitions.flat().map(({ subject }) => subject)))
      for (const { id } of await storage.events.readStream(stream, 0)) stored.add(id);
    return {
      lost: partitions.flat().filter(({ id }) => !stored.has(id)),
      isAll: partitions.every((events) => events.length < count || events.some(({ id }) => stored.has(id))),
    };
  }
}
