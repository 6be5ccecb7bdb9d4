import type { QuoteIssued } from '@redress/contracts';
import type { AllowanceTaken, ExceptionDecided, RulebookPublished } from '@redress/policy/events';
import type { Findings } from '../findings';
import type { Context, Entry } from '../log/entry';
import type { RunningTime } from '../log/running-time';
import { wrongFigure } from './amounts';
import { worthOf, type StaffClaim } from './basis';
import { CommittedQuotes } from './committed-quotes';
import type { CrossCheck } from './cross-check';
import { DayTotals } from './day-totals';
import { reached } from './facts';
import { OpenQuotes, type OpenQuote } from './open-quotes';
import type { ReturnedGoods } from './returned-goods';
import { Rulebooks, isManager } from './rulebooks';
import { StaffClaims } from './staff-claims';
import { TakenQuotes } from './taken-quotes';

/** Policy's log. One stream holds all of a customer's quotes, so its order is the order of the decisions. */
export class Quotes {
  private readonly rulebooks = new Rulebooks();
  private readonly open = new OpenQuotes();
  private readonly taken = new TakenQuotes();
  private readonly days = new DayTotals();
  private readonly staffClaims = new StaffClaims();
  private readonly committed: CommittedQuotes;

  constructor(
    private readonly findings: Findings,
    private readonly cross: CrossCheck,
    goods: ReturnedGoods,
  ) {
    this.committed = new CommittedQuotes(findings, cross, goods, this.rulebooks, this.open, this.taken);
  }

  read(entry: Entry<'policy'>): void {
    const { type, data, at } = entry;
    switch (type) {
      case 'RulebookPublished':
        this.published(data, entry);
        return;
      case 'ClaimReceived':
        this.staffClaims.received(data, entry);
        return;
      case 'QuoteIssued':
        this.issued(data, entry);
        return;
      case 'ClaimDenied':
        this.ruled(data, entry);
        return;
      case 'ExceptionRequested':
        this.open.update(data.quote.id, entry, { due: Date.parse(data.expiresAt) });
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
        this.open.update(data.quote.id, entry, {
          due: data.quote.needsConsent ? Date.parse(data.quote.expiresAt) : at,
        });
        return;
      case 'ConsentRecorded':
        this.cross.attest(reached('consent_heard', data.quoteId));
        this.open.update(data.quoteId, entry, { due: at, consentId: entry.causationId });
        return;
      case 'AllowanceTaken':
        this.counted(data, entry);
        return;
      case 'AllowanceReturned':
        this.days.uncount(entry.where.stream, data.quoteId);
        return;
      case 'OfferDrafted':
        this.ended(data.quote.id, entry);
        return;
      case 'QuoteVoided':
        this.cross.attest(reached('consent_heard', data.quoteId));
        if (this.open.get(data.quoteId)?.takenAt !== undefined)
          this.cross.attest(reached('return_heard', data.quoteId));
        this.ended(data.quoteId, entry);
        return;
      default:
        this.committed.read(entry);
    }
  }

  conclude(time: RunningTime): void {
    for (const { quote, due, where } of this.open.values()) {
      // Orders keeps the deadline of a cancellation that went to the shop.
      if (this.cross.isAttested(reached('shop_asked_to_cancel', quote.id))) continue;
      // Goods and credit wait in Policy while payments are stopped.
      const mayWaitUntil = quote.remedy === undefined ? due : Math.max(due, this.rulebooks.heldUntil);
      if (time.isLongPast(mayWaitUntil))
        this.findings.add(
          'stuck',
          where,
          'The quote is past its deadline, and has neither gone on nor ended.',
        );
    }
  }

  /** Policy and a backup stop payments by themselves, but never resume them. */
  private published({ version, rulebook }: RulebookPublished, { actor, at, where }: Context): void {
    if (this.rulebooks.arePaymentsStopped && !rulebook.paymentsStopped && !isManager(actor))
      this.findings.add('no_authority', where, `${actor} resumed payments, and is not a manager.`);
    this.rulebooks.publish(version, rulebook, at);
  }

  private ruled(
    { caseId, claimId }: Pick<QuoteIssued, 'caseId' | 'claimId'>,
    entry: Context,
  ): StaffClaim | undefined {
    this.cross.attest(reached('ruled', caseId, claimId));
    return this.staffClaims.take(claimId, entry);
  }

  private issued(issued: QuoteIssued, entry: Context): void {
    const { caseId, quote, facts } = issued;
    const { at, where } = entry;
    const rulebook = this.rulebooks.cited(quote.rulebookVersion, at);
    const open: OpenQuote = {
      caseId,
      quote,
      facts,
      rulebook,
      quotedAt: at,
      staffClaim: this.ruled(issued, entry),
      outstanding: [],
      besideUnknownAction: (facts.order?.shopActions ?? []).some(
        ({ kind, quoteId }) => kind !== 'change_address' && !this.taken.holds(where.stream, quoteId),
      ),
      due: Date.parse(quote.expiresAt),
      where,
    };
    this.open.set(quote.id, open);
    // A quote that nobody accepts is priced too: the customer may have declined it for being short.
    const wrong =
      rulebook && wrongFigure({ ...open, rulebook }, this.taken.onSameRecords(where.stream, open));
    open.mispriced = wrong !== undefined;
    if (wrong !== undefined) this.findings.add('wrong_amount', where, wrong);
  }

  private decided({ quoteId, decision }: ExceptionDecided, entry: Context): void {
    const open = this.open.find(quoteId, entry);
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
    if (open)
      open.dayTotal = this.days.count(where.stream, quoteId, open.quote.currency, worthOf(open.quote));
    else this.days.count(where.stream, quoteId, currency, amount);
  }

  private ended(quoteId: string, entry: Context): void {
    const open = this.open.find(quoteId, entry);
    // What the shop was asked for is freed only by its refusal.
    if (open?.takenAt !== undefined && !open.isWithShop) this.taken.free(entry.where.stream, quoteId);
    if (open) this.open.delete(quoteId);
  }
}
