import { PollingLoop, listedUpTo, type Envelope, type Position, type Storage } from '@redress/event-store';
import type { Logger } from 'pino';

const PAGE_SIZE = 200;

interface Follower {
  /** No name means every stream. A stream's follower hears only its last event in each page. */
  stream?: string;
  until: AbortSignal;
  /** A listener must not reject. The next page waits for it. */
  hear(envelope: Envelope): Promise<void> | undefined;
}

/** Passes on what any replica appends to one log. It reads only while somebody follows it. */
export class LogTail {
  private readonly followers = new Map<string | undefined, Set<Follower>>();
  private readonly loop: PollingLoop;
  /** Replaced for each first follower, so that a pass still under way cannot move the new one. */
  private cursor?: { position?: Position; foundEnd: boolean };

  constructor(
    private readonly storage: Storage,
    logger: Logger,
  ) {
    this.loop = new PollingLoop(logger.child({ poll: 'event streams' }), () => this.read());
    storage.events.onAppend(() => this.loop.wake());
  }

  /** Whatever is appended after this resolves is heard, in the log's order. */
  async follow(follower: Follower): Promise<void> {
    const { stream, until } = follower;
    if (until.aborted) return;
    this.followers.set(stream, (this.followers.get(stream) ?? new Set()).add(follower));
    until.addEventListener('abort', () => this.drop(follower));
    if (!this.cursor) {
      this.cursor = { foundEnd: false };
      this.loop.start();
    }
    await this.loop.run();
  }

  /** Starts again, for a log that has gone back, where the cursor may lie past events that are yet to be written. */
  findEndAgain(): void {
    this.cursor &&= { foundEnd: false };
  }

  private drop(follower: Follower): void {
    const alike = this.followers.get(follower.stream);
    alike?.delete(follower);
    if (alike?.size === 0) this.followers.delete(follower.stream);
    if (this.followers.size > 0) return;
    this.cursor = undefined;
    void this.loop.stop();
  }

  private async read(): Promise<void> {
    const { cursor } = this;
    if (!cursor) return;
    // A store does not say where its log ends, but the service's read model is never far behind.
    if (!cursor.foundEnd) cursor.position ??= await listedUpTo(this.storage);
    for (let atEnd = false; !atEnd && cursor === this.cursor;) {
      const page = await this.storage.events.readAll(cursor.position, PAGE_SIZE);
      ({ position: cursor.position, atEnd } = page);
      if (cursor.foundEnd) await Promise.all(this.tell(page.events));
    }
    cursor.foundEnd = true;
  }

  private tell(events: Envelope[]): Promise<void>[] {
    const tellFollowersOf = (stream: string | undefined, envelope: Envelope): Promise<void>[] =>
      [...(this.followers.get(stream) ?? [])].flatMap((follower) => follower.hear(envelope) ?? []);
    const lastOfEach = new Map(events.map((envelope) => [envelope.stream, envelope]));
    return [
      ...events.flatMap((envelope) => tellFollowersOf(undefined, envelope)),
      ...[...lastOfEach].flatMap(([stream, envelope]) => tellFollowersOf(stream, envelope)),
    ];
  }
}
