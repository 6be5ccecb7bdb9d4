import type { Findings } from '../findings';
import type { Context } from '../log/entry';
import type { OpenQuote } from './open-quotes';
import type { TakenQuotes } from './taken-quotes';

/** A refund whose authorization Policy has lost must be among the facts' outside refunds, and not among its own. */
export class StrayRefunds {
  /** The ids of failed refunds, which a quote's facts may still show as under way. */
  private readonly freed = new Set<string>();

  constructor(
    private readonly findings: Findings,
    private readonly taken: TakenQuotes,
  ) {}

  free(refundId: string): void {
    this.freed.add(refundId);
  }

  check({ quote, facts }: OpenQuote, { where }: Context): void {
    const others = this.taken.onSameRecords(where.stream, { quote, facts });
    const parts = [...quote.refunds, ...others.flatMap((each) => each.parts)];
    const stray = facts.charges
      .flatMap(({ refunds }) => refunds)
      .filter(({ id, status }) => status !== 'failed' && !this.freed.has(id))
      .find(({ id }) => !parts.some(({ refundId }) => refundId === id));
    if (stray)
      this.findings.add(
        'outside_refund_ignored',
        where,
        `Policy's log does not account for refund ${stray.id}, and the quote did not count it as an outside one.`,
      );
  }
}
