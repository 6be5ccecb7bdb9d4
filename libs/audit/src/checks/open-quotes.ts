import type { Place } from '../findings';
import type { Context } from '../log/entry';
import type { Basis } from './basis';
import type { Awaited } from './plan';

/** A quote that is neither void nor at the end of its plan. */
export interface OpenQuote extends Omit<Basis, 'rulebook'>, Partial<Pick<Basis, 'rulebook'>> {
  caseId: string;
  granted?: boolean;
  /** The id of the customer's event. */
  consentId?: string;
  /** What its day had committed, with this quote. */
  dayTotal?: number;
  /** When it last took its entitlements. The time is absent until Policy commits to it. */
  takenAt?: number;
  /** The steps before any refund that are not yet proved done. */
  outstanding: Awaited[];
  isWithShop?: boolean;
  besideUnknownAction: boolean;
  /** The quote's amount was reported when it was issued. */
  mispriced?: boolean;
  /** When Policy must next act on it, and the event that says so. */
  due: number;
  where: Place;
}

/** Every customer's open quotes, by id. */
export class OpenQuotes extends Map<string, OpenQuote> {
  /** Only its own customer's stream can move a quote. */
  find(quoteId: string, { where }: Context): OpenQuote | undefined {
    const open = this.get(quoteId);
    return open?.where.stream === where.stream ? open : undefined;
  }

  update(quoteId: string, entry: Context, change: Partial<OpenQuote>): void {
    const open = this.find(quoteId, entry);
    if (open) Object.assign(open, change, { where: entry.where });
  }
}
