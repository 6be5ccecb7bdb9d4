import type { Quote, Recorded } from '@redress/contracts';
import { refundPartsOf, taxContentOf, type RefundParts, type TaxContent } from '@redress/policy';
import type { PolicyEvent } from '@redress/policy/events';
import { LRUCache } from 'lru-cache';
import type { Logs } from './logs';
import { unitsText } from './sentences/phrases';

/** These take some tens of megabytes at most. */
const QUOTES_REMEMBERED = 50_000;

/** Who and what stood behind a quote's refunds, and what they were for. */
export interface Approval
  extends RefundParts, Partial<Pick<Quote, 'rulebookVersion' | 'refunds' | 'partOf'>> {
  exceptionBy?: string;
  skus?: string;
  taxContent?: TaxContent;
}

interface ReadSoFar {
  events: number;
  byQuote: Map<string, Approval>;
}

/** A customer's stream is read once, however many refunds they have. */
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
    const unread = await this.policy.storage.events.readStream(`remedies-${customerId}`, events);
    for (const envelope of unread) note(byQuote, await this.policy.log.open(envelope));
    this.customers.set(customerId, { events: events + unread.length, byQuote });
    return byQuote.get(quoteId) ?? {};
  }
}

function note(byQuote: Map<string, Approval>, { type, data, actor }: Recorded<PolicyEvent>): void {
  const add = (id: string, part: Approval): unknown => byQuote.set(id, { ...byQuote.get(id), ...part });
  if (type === 'QuoteIssued' && data.facts.order)
    add(data.quote.id, { taxContent: taxContentOf(data.facts.order, data.quote) });
  if (type === 'ExceptionDecided') add(data.quoteId, { exceptionBy: actor });
  if (type !== 'RefundAuthorized') return;
  const { id, partOf, rulebookVersion, refunds, items } = data.quote;
  // A part of a return was priced and approved with the whole.
  const { exceptionBy, taxContent } = byQuote.get(partOf ?? id) ?? {};
  const parts = refundPartsOf(data.quote, taxContent);
  add(id, { exceptionBy, rulebookVersion, refunds, partOf, skus: unitsText(items), ...parts });
}
