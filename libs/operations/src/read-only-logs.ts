import { setImmediate as nextTurn } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { ServiceName } from '@redress/contracts';
import type { EventStore, Storage } from '@redress/event-store';
import { logsOn, type Logs } from '@redress/history';
import { Problem } from '@redress/platform';
import { STORAGES } from './injection-tokens';

export type Storages = Record<ServiceName, Storage>;

/** All five logs, for reading inside a process that has requests to answer. */
@Injectable()
export class ReadOnlyLogs implements OnModuleDestroy {
  private readonly stop = new AbortController();
  readonly stopping = this.stop.signal;

  constructor(@Inject(STORAGES) private readonly storages: Storages) {}

  /** Opens the logs for one piece of work. Nothing outlives it, so no key or decrypted text is kept past an erasure. */
  open(stopping = this.stopping): Promise<Logs> {
    return logsOn((service) =>
      Promise.resolve({ ...this.storages[service], events: this.storeOf(service, stopping) }),
    );
  }

  /** SQLite answers without yielding, so each read first lets other work run. A stop ends a scan at its next page. */
  storeOf(service: ServiceName, stopping = this.stopping): EventStore {
    const { events } = this.storages[service];
    return {
      append: () => Promise.reject(new TypeError('Operations may only read')),
      onAppend: () => undefined,
      readStream: (stream, from) => nextTurn().then(() => events.readStream(stream, from)),
      readAll: async (after, limit) => {
        await nextTurn();
        if (stopping.aborted) throw new Problem(503, 'unavailable', 'Redress is stopping.');
        return events.readAll(after, limit);
      },
    };
  }

  onModuleDestroy(): void {
    this.stop.abort();
  }
}
