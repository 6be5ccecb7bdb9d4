import {
  sameData,
  type AllowanceTaken,
  type ExceptionDecided,
  type Quote,
  type QuoteIssued,
  type RulebookPublished,
} from '@redress/contracts';
import type { Findings } from '../findings';
import type { Context, Entry } from '../log/entry';
import type { RunningTime } from '../log/running-time';
import { wrongFigure } from './amounts';
import { judgeCommitment, type OpenQuote } from './commitment';
import type { CrossCheck } from './cross-check';
import { takenOf, type Taken } from './entitlements';
import { needsReturn } from './evidence';
import { authorized, cancelled, reached, returned } from './facts';
import { Rulebooks, isManager } from './rulebooks';

/** Policy's log. One stream holds all of a customer's quotes, so its order is the order of the decisions. */
export class Quotes {
  private readonly rulebooks = new Rulebooks();
  private readonly open = new Map<string, OpenQuote>();
  /** By stream. */
  private readonly taken = new Map<string, Taken[]>();
  /** The ids of failed refunds, which a quote's facts may still show as under way. */
  private readonly freed = new Set<string>();
  /** By day's stream and currency. */
  private readonly dayTotals = new Map<string, number>();
  private readonly allowances = new Map<string, { day: string; amount: number }>();

  constructor(
    private readonly findings: Findings,
    private readonly cross: CrossCheck,
  ) {}

  read(entry: Entry<'policy'>): void {
    const { type, data, at } = entry;
    switch (type) {
      case 'RulebookPublished':
        this.published(data, entry);
        return;
      case 'QuoteIssued':
        this.issued(data, entry);
        return;
      case 'ClaimDenied':
        this.cross.attest(reached('ruled', data.caseId, data.claimId));
        return;
      case 'ExceptionRequested':
        this.update(data.quote.id, entry, { due: Date.parse(data.expiresAt) });
        this.cross.expect(
          reached('exception_told', data.quote.id),
          entry,
          'The case never heard of this exception.',
        );
        return;
      case 'ExceptionDecided':
        this.decided(data, entry);
        return;
      case 'OfferReleased':
        this.update(data.quote.id, entry, {
          due: data.quote.needsConsent ? Date.parse(data.quote.expiresAt) : at,
        });
        return;
      case 'ConsentRecorded':
        this.cross.attest(reached('consent_heard', data.quoteId));
        this.update(data.quoteId, entry, { due: at, consentId: entry.causationId });
        return;
      case 'AllowanceTaken':
        this.counted(data, entry);
        return;
      case 'AllowanceReturned':
        this.uncounted(data.quoteId, entry);
        return;
      case 'ReturnApproved':
        this.commit(data.quoteId, entry);
        this.update(data.quoteId, entry, { due: Date.parse(data.dueBy) });
        this.cross.expect(reached('return_opened', data.quoteId), entry, 'Orders never opened this return.');
        return;
      case 'CancellationApproved':
        this.commit(data.quoteId, entry);
        this.update(data.quoteId, entry, { due: at });
        return;
      case 'RefundAuthorized':
        this.authorized(data.quote, entry);
        return;
      case 'RefundReleased':
        this.released(data.refundId, entry);
        return;
      case 'OfferDrafted':
        this.ended(data.quote.id, entry);
        return;
      case 'QuoteVoided':
        this.cross.attest(reached('consent_heard', data.quoteId));
        if (this.open.get(data.quoteId)?.committed) this.cross.attest(reached('return_heard', data.quoteId));
        this.ended(data.quoteId, entry);
        return;
      default:
        return;
    }
  }

  conclude(time: RunningTime): void {
    for (const { due, where } of this.open.values())
      if (time.isLongPast(due))
        this.findings.add(
          'stuck',
          where,
          'The quote is past its deadline, and is neither authorized nor void.',
        );
  }

  /** Policy and a backup stop payments by themselves, but never resume them. */
  private published({ version, rulebook }: RulebookPublished, { actor, at, where }: Context): void {
    if (this.rulebooks.arePaymentsStopped && !rulebook.paymentsStopped && !isManager(actor))
      this.findings.add('no_authority', where, `${actor} resumed payments, and is not a manager.`);
    this.rulebooks.publish(version, rulebook, at);
  }

  private issued({ caseId, claimId, quote, facts }: QuoteIssued, { at, where }: Context): void {
    const rulebook = this.rulebooks.cited(quote.rulebookVersion, at);
    this.cross.attest(reached('ruled', caseId, claimId));
    const open: OpenQuote = {
      caseId,
      quote,
      facts,
      rulebook,
      quotedAt: at,
      due: Date.parse(quote.expiresAt),
      where,
    };
    this.open.set(quote.id, open);
    // A quote that nobody accepts is priced too: the customer may have declined it for being short.
    const wrong = rulebook && wrongFigure({ ...open, rulebook }, this.taken.get(where.stream) ?? []);
    open.mispriced = wrong !== undefined;
    if (wrong !== undefined) this.findings.add('wrong_amount', where, wrong);
  }

  /** Only its own customer's stream can move a quote. */
  private find(quoteId: string, { where }: Context): OpenQuote | undefined {
    const open = this.open.get(quoteId);
    return open?.where.stream === where.stream ? open : undefined;
  }

  private update(quoteId: string, entry: Context, change: Partial<OpenQuote>): void {
    const open = this.find(quoteId, entry);
    if (open) Object.assign(open, change, { where: entry.where });
  }

  private decided({ quoteId, decision }: ExceptionDecided, entry: Context): void {
    const open = this.find(quoteId, entry);
    if (!open || decision !== 'grant') return;
    open.granted = true;
    if (!this.rulebooks.mayGrant(entry.actor, open.quote, entry.at))
      this.findings.add(
        'no_authority',
        entry.where,
        `${entry.actor} is not a manager who may grant this much.`,
      );
  }

  private counted({ quoteId, currency, amount }: AllowanceTaken, { where }: Context): void {
    const open = this.open.get(quoteId);
    const share = {
      day: `${where.stream} ${open?.quote.currency ?? currency}`,
      amount: open?.quote.amount ?? amount,
    };
    const total = (this.dayTotals.get(share.day) ?? 0) + share.amount;
    this.dayTotals.set(share.day, total);
    this.allowances.set(`${where.stream} ${quoteId}`, share);
    if (open) open.dayTotal = total;
  }

  private uncounted(quoteId: string, { where }: Context): void {
    const share = this.allowances.get(`${where.stream} ${quoteId}`);
    if (share) this.dayTotals.set(share.day, (this.dayTotals.get(share.day) ?? 0) - share.amount);
    this.allowances.delete(`${where.stream} ${quoteId}`);
  }

  private commit(quoteId: string, entry: Context): OpenQuote | undefined {
    const open = this.find(quoteId, entry);
    if (!open) {
      this.findings.add(
        'no_quote',
        entry.where,
        'The quote was never issued to this customer, or had already ended.',
      );
      return undefined;
    }
    const others = this.othersThan(quoteId, entry);
    if (!open.committed) {
      judgeCommitment(open, others, entry, this.findings, this.cross);
      this.checkForStrays(open, others, entry);
    }
    open.committed = true;
    this.taken.set(entry.where.stream, others.concat(takenOf(open.quote, entry.at)));
    return open;
  }

  /** A refund whose authorization Policy has lost must be among the facts' outside refunds, and not among its own. */
  private checkForStrays({ quote, facts }: OpenQuote, others: Taken[], { where }: Context): void {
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

  private authorized(quote: Quote, entry: Context): void {
    const { id, customerId, causationId, where } = entry;
    const { orderId, currency } = quote;
    for (const { refundId, paymentId, amount } of quote.refunds) {
      this.cross.attest(authorized(id, customerId, { id: refundId, paymentId, orderId, amount, currency }));
      this.cross.expect(reached('requested', refundId), entry, 'Payments never took up this authorization.');
    }
    if (quote.returnRequired) this.cross.attest(reached('return_heard', quote.id));
    const open = this.commit(quote.id, entry);
    if (!open) return;
    this.open.delete(quote.id);
    if (!sameData(quote, open.quote))
      this.findings.add('no_quote', where, 'The terms are not those that were quoted.');
    if (quote.reason === 'CANCEL')
      this.cross.require(
        cancelled(causationId, quote.id),
        entry,
        'no_cancellation',
        'The order had not been cancelled first.',
      );
    if (open.rulebook && needsReturn({ ...open, rulebook: open.rulebook }))
      this.cross.require(returned(causationId, quote.id), entry, 'no_return', 'The goods had not come back.');
  }

  /** A quote holds its entitlements until every one of its refunds has failed. */
  private released(refundId: string, entry: Context): void {
    this.freed.add(refundId);
    this.cross.attest(reached('released', refundId));
    this.cross.require(
      reached('failed', refundId),
      entry,
      'paid_twice',
      'Policy freed the items of a refund that had not failed.',
    );
    const left = (this.taken.get(entry.where.stream) ?? [])
      .map((each) => ({ ...each, refundIds: each.refundIds.filter((id) => id !== refundId) }))
      .filter(({ refundIds }) => refundIds.length > 0);
    this.taken.set(entry.where.stream, left);
  }

  private ended(quoteId: string, entry: Context): void {
    const open = this.find(quoteId, entry);
    if (open?.committed) this.taken.set(entry.where.stream, this.othersThan(quoteId, entry));
    if (open) this.open.delete(quoteId);
  }

  private othersThan(quoteId: string, { where }: Context): Taken[] {
    return (this.taken.get(where.stream) ?? []).filter(({ id }) => id !== quoteId);
  }
}
