import { setTimeout as sleep } from 'node:timers/promises';
import { END, streamNameFilter, type EventStoreDBClient } from '@eventstore/db-client';
import type { Logger } from 'pino';

const RESUBSCRIBE_MS = 500;

/**
 * Tells listeners that a stream under the prefix has grown. No position is ever taken from the subscription,
 * whose checkpoints run ahead of its events: readers go on from their own.
 */
export class AppendHints {
  private readonly listeners: (() => void)[] = [];
  private subscription?: ReturnType<EventStoreDBClient['subscribeToAll']>;
  private stopped = false;
  private failing = false;

  constructor(
    private readonly client: EventStoreDBClient,
    private readonly prefix: string,
    private readonly logger: Logger,
  ) {}

  add(listener: () => void): void {
    this.listeners.push(listener);
    if (this.listeners.length === 1) void this.keepSubscribed();
  }

  give(): void {
    for (const listener of this.listeners) listener();
  }

  stop(): void {
    this.stopped = true;
    this.unsubscribe();
  }

  /** The client never subscribes again by itself, and a subscription can end without an error. */
  private async keepSubscribed(): Promise<void> {
    while (!this.stopped) {
      try {
        await this.subscribe();
      } catch (error) {
        if (!this.failing) this.logger.warn({ err: error }, 'lost the subscription to EventStoreDB');
        this.failing = true;
      }
      this.unsubscribe();
      await sleep(RESUBSCRIBE_MS, undefined, { ref: false });
    }
  }

  private subscribe(): Promise<void> {
    return new Promise((resolve, reject) => {
      const filter = streamNameFilter({ prefixes: [this.prefix] });
      this.subscription = this.client.subscribeToAll({ fromPosition: END, filter, requiresLeader: true });
      this.subscription.on('error', reject).on('end', resolve);
      this.subscription.on('data', () => this.give());
      this.subscription.on('confirmation', () => {
        this.failing = false;
        // Something may have been appended while nobody listened.
        this.give();
      });
    });
  }

  private unsubscribe(): void {
    this.subscription?.unsubscribe().catch(() => undefined);
    this.subscription = undefined;
  }
}
