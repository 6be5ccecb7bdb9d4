import { migrateSqlite, type EventStore, type Storage } from '@redress/event-store';
import type { Fault } from '../world/faults';
import { Outage, type World } from '../world/world';
import type { Disk } from './disk';
import type { Gate } from './table-file';

const BEFORE = 'crash before a write';
const AFTER = 'crash after a write, before its acknowledgement';

/** One process of a service, from its start to its crash. After that, whatever it reaches for throws. */
export class Life {
  private ended = false;

  constructor(
    private readonly world: World,
    private readonly service: string,
    private readonly onCrash: () => void,
  ) {}

  fence(): void {
    if (this.ended) throw new Outage(`This process of ${this.service} has crashed`);
  }

  mayCrash(fault: Fault): void {
    this.fence();
    if (!this.world.strikes(fault, this.service)) return;
    this.end();
    this.fence();
  }

  end(): void {
    if (this.ended) return;
    this.ended = true;
    this.onCrash();
  }

  /** The disk as this process sees it: it can crash on either side of every write. */
  storageOn({ log, tables, keys }: Disk): Storage {
    const gate: Gate = (writes, run) => {
      this.fence();
      if (writes) this.mayCrash(BEFORE);
      const result = run();
      if (writes) this.mayCrash(AFTER);
      return result;
    };
    return {
      events: this.eventsIn(log),
      tables: tables.connect(gate),
      keys: keys.connect(gate),
      files: () => Promise.reject(new TypeError('Nobody sends a file in the simulation')),
      locks: { tryWith: (_name, work) => work().then(() => true) },
      migrate: (set) => migrateSqlite(tables.connect(gate), set),
    };
  }

  private eventsIn(log: EventStore): EventStore {
    const listeners: (() => void)[] = [];
    return {
      append: async (stream, head, events) => {
        await this.world.pause(1, 20);
        this.mayCrash(BEFORE);
        await log.append(stream, head, events);
        this.mayCrash(AFTER);
        for (const listener of listeners) listener();
      },
      readStream: async (stream, fromRevision) => {
        this.fence();
        return log.readStream(stream, fromRevision);
      },
      readAll: async (after, limit) => {
        this.fence();
        return log.readAll(after, limit);
      },
      onAppend: (listener) => listeners.push(listener),
    };
  }
}
