import { HOUR, compareTimes, isAfter, type DomainEvent } from '@redress/contracts';
import { readOrSkip } from '../read-model/read-each';
import type { Streams } from '../log/streams';
import type { Runtime } from '../runtime';

const ROWS_PER_PAGE = 500;

/** Watches the streams that keep a time which the clock has given up. By the due list, their work lies far ahead. */
export class AheadOfClock<State, Event extends DomainEvent> {
  private readonly dueAt = new Map<string, string>();
  /** How far ahead the abandoned time was at the last search. It changes when the clock goes back again. */
  private leadMs = 0;

  constructor(
    private readonly runtime: Runtime<Event>,
    private readonly streams: Streams<State, Event>,
  ) {
    streams.onChange((id, state) => {
      if (this.dueAt.has(id)) this.note(id, state);
    });
  }

  async due(): Promise<string[]> {
    const abandoned = this.runtime.clock.abandoned?.();
    if (abandoned === undefined) {
      this.dueAt.clear();
      this.leadMs = 0;
      return [];
    }
    const leadMs = compareTimes(abandoned, this.runtime.clock.now());
    if (Math.abs(leadMs - this.leadMs) > HOUR) await this.search();
    this.leadMs = leadMs;
    const due = [...this.dueAt].filter(([, dueAt]) => !isAfter(dueAt, abandoned)).map(([id]) => id);
    // Another replica may have done the work.
    for (const id of due) await this.look(id);
    return due;
  }

  private async search(): Promise<void> {
    let cursor: string | undefined;
    do {
      const { items, next } = await this.runtime.readModel.page(this.streams.dueList, {
        cursor,
        limit: ROWS_PER_PAGE,
      });
      for (const { id } of items) await this.look(id);
      cursor = next ?? undefined;
    } while (cursor !== undefined);
  }

  private async look(id: string): Promise<void> {
    const state = await readOrSkip(id, this.runtime.logger, () => this.streams.load(id));
    if (state === undefined) this.dueAt.delete(id);
    else this.note(id, state);
  }

  private note(id: string, state: State): void {
    const dueAt = this.streams.kind.dueAt?.(state);
    if (dueAt !== undefined && isAfter(this.streams.timeOf(id), this.runtime.clock.now()))
      this.dueAt.set(id, dueAt);
    else this.dueAt.delete(id);
  }
}
