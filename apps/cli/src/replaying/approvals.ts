import { LRUCache } from 'lru-cache';
import type { Logs } from './logs';

/** Some tens of megabytes at most. */
const QUOTES_REMEMBERED = 100_000;

export interface Approval {
  exceptionBy?: string;
  rulebookVersion?: number;
}

interface ReadSoFar {
  events: number;
  byQuote: Map<string, Approval>;
}

/** Who and what stood behind each quote. A customer's stream is read once, however many refunds they have. */
export class Approvals {
  private readonly customers = new LRUCache<string, ReadSoFar>({
    maxSize: QUOTES_REMEMBERED,
    // A customer costs about as much as a few quotes, and none may be too large to keep.
    sizeCalculation: ({ byQuote }) => Math.min(byQuote.size + 4, QUOTES_REMEMBERED / 2),
  });

  constructor(private readonly policy: Logs['policy']) {}

  async of(customerId: string, quoteId: string): Promise<Approval> {
    const { events, byQuote }: ReadSoFar = this.customers.get(customerId) ?? {
      events: 0,
      byQuote: new Map(),
    };
    const note = (id: string, part: Approval): unknown => byQuote.set(id, { ...byQuote.get(id), ...part });
    const unread = await this.policy.storage.events.readStream(`remedies-${customerId}`, events);
    for (const envelope of unread) {
      const { type, data, actor } = await this.policy.log.open(envelope);
      if (type === 'ExceptionDecided') note(data.quoteId, { exceptionBy: actor });
      if (type === 'RefundAuthorized') note(data.quote.id, { rulebookVersion: data.quote.rulebookVersion });
    }
    this.customers.set(customerId, { events: events + unread.length, byQuote });
    return byQuote.get(quoteId) ?? {};
  }
}
