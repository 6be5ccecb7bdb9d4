import { hash as digestOf } from 'node:crypto';
import { canonical, type ServiceName } from '@redress/contracts';
import type { Envelope, EventStore } from '@redress/event-store';
import type { Findings, Place } from '../findings';

type End = Pick<Envelope, 'revision' | 'hash'>;
export type StreamHead = End & { service: ServiceName; stream: string };

const isChained = (event: Envelope, previousHash: string): boolean =>
  event.hash === digestOf('sha256', previousHash + canonical({ ...event, hash: undefined }), 'base64url');

/** The hash chains of one service's streams. */
export class Chains {
  /** False once anything shows that the log is not as it was written. */
  intact = true;
  private readonly ends = new Map<string, End>();

  constructor(
    private readonly service: ServiceName,
    private readonly store: EventStore,
    private readonly findings: Findings,
  ) {}

  /** Goes on from the stored hash, so that one changed row is one finding. Answers whether the data can be read. */
  follow(event: Envelope, where: Place): boolean {
    const { stream, revision, hash, data } = event;
    const end = this.ends.get(stream) ?? this.begin(stream);
    const isReadable = !('damaged' in data);
    if (revision !== end.revision + 1)
      this.broken('revision_gap', where, `Revision ${end.revision + 1} should come here.`);
    else if (!isReadable) this.broken('unreadable_event', where, 'Its data is not a JSON object.');
    else if (!isChained(event, end.hash))
      this.broken('hash_mismatch', where, 'It, or the event before it, was changed after it was written.');
    end.revision = revision;
    end.hash = hash;
    return isReadable;
  }

  /** A hash covers all before it, so an earlier head that still stands vouches for its whole stream. */
  async compareWith({ stream, revision, hash }: StreamHead): Promise<void> {
    const where = { service: this.service, stream, revision };
    const end = this.ends.get(stream);
    if (!end || end.revision < revision) {
      const left = end ? `now ends at revision ${end.revision}` : 'is gone';
      this.broken('log_truncated', where, `The checkpoint has this event, and the stream ${left}.`);
      return;
    }
    const then = end.revision === revision ? end : (await this.store.readStream(stream, revision))[0];
    if (then?.hash !== hash)
      this.broken('log_rewritten', where, 'Up to here, the stream is not what the checkpoint saw.');
  }

  *heads(): Iterable<StreamHead> {
    for (const [stream, end] of this.ends) yield { service: this.service, stream, ...end };
  }

  private begin(stream: string): End {
    const end = { revision: -1, hash: '' };
    this.ends.set(stream, end);
    return end;
  }

  private broken(...finding: Parameters<Findings['add']>): void {
    this.intact = false;
    this.findings.add(...finding);
  }
}
