import {
  sameData,
  type Quote,
  type QuoteIssued,
  type QuoteSplit,
  type ShopActionAuthorized,
} from '@redress/contracts';
import type { AllowanceTaken, ExceptionDecided, RulebookPublished, StepEnded } from '@redress/policy/events';
import type { Findings } from '../findings';
import type { Context, Entry } from '../log/entry';
import type { RunningTime } from '../log/running-time';
import { wrongFigure } from './amounts';
import { judgeCommitment, type OpenQuote } from './commitment';
import type { CrossCheck } from './cross-check';
import { DayTotals } from './day-totals';
import { needsReturn, worthOf, type StaffClaim } from './evidence';
import { actionAuthorized, authorized, cancellationApproved, reached, refused } from './facts';
import { stepsOf } from './plan';
import type { ReturnedGoods } from './returned-goods';
import { Rulebooks, isManager } from './rulebooks';
import { StaffClaims } from './staff-claims';
import { Steps } from './steps';
import { StrayRefunds } from './stray-refunds';
import { TakenQuotes } from './taken-quotes';

/** Policy's log. One stream holds all of a customer's quotes, so its order is the order of the decisions. */
export class Quotes {
  private readonly rulebooks = new Rulebooks();
  private readonly open = new Map<string, OpenQuote>();
  private readonly taken = new TakenQuotes();
  private readonly days = new DayTotals();
  private readonly staffClaims = new StaffClaims();
  private readonly steps: Steps;
  private readonly strays: StrayRefunds;

  constructor(
    private readonly findings: Findings,
    private readonly cross: CrossCheck,
    private readonly goods: ReturnedGoods,
  ) {
    this.steps = new Steps(findings, cross, goods);
    this.strays = new StrayRefunds(findings, this.taken);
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
        this.days.uncount(entry.where.stream, data.quoteId);
        return;
      case 'ReturnApproved':
        this.commit(data.quoteId, entry);
        this.update(data.quoteId, entry, { due: Date.parse(data.dueBy) });
        this.cross.expect(reached('return_opened', data.quoteId), entry, 'Orders never opened this return.');
        return;
      case 'CancellationApproved':
        this.cross.attest(cancellationApproved(entry.id, entry.customerId, data.quoteId, data.orderId));
        this.commit(data.quoteId, entry);
        this.update(data.quoteId, entry, { due: at });
        return;
      case 'ShopActionAuthorized':
        this.actionAuthorized(data, entry);
        return;
      case 'StepEnded':
        this.stepEnded(data, entry);
        return;
      case 'QuoteSplit':
        this.split(data, entry);
        return;
      case 'GoodsHeld':
        this.steps.held(data, this.find(data.quoteId, entry), entry);
        return;
      case 'RefundAuthorized':
        this.authorized(data.quote, entry);
        return;
      case 'RefundReleased':
        this.released(data.quoteId, data.refundId, entry);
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
        return;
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
    if (open)
      open.dayTotal = this.days.count(where.stream, quoteId, open.quote.currency, worthOf(open.quote));
    else this.days.count(where.stream, quoteId, currency, amount);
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
    if (open.takenAt === undefined) {
      judgeCommitment(open, this.rulebooks.inForce(entry.at), this.taken, entry, this.findings, this.cross);
      this.strays.check(open, entry);
      open.outstanding = stepsOf(open.quote, this.awaitsGoods(open, entry));
    }
    open.takenAt = entry.at;
    this.taken.take(entry.where.stream, open.quote, entry.at);
    return open;
  }

  /** The rulebook can ask for the goods whatever the quote says of itself. */
  private awaitsGoods({ rulebook, ...open }: OpenQuote, { where }: Context): boolean {
    if (open.quote.returnRequired) return true;
    if (!rulebook || !needsReturn({ ...open, rulebook })) return false;
    return !this.goods.areBack(open.quote, this.taken.onSameRecords(where.stream, open));
  }

  private authorized(quote: Quote, entry: Context): void {
    const { id, customerId, where } = entry;
    const { orderId, currency } = quote;
    for (const { refundId, paymentId, amount } of quote.refunds) {
      this.cross.attest(authorized(id, customerId, { id: refundId, paymentId, orderId, amount, currency }));
      this.cross.expect(reached('requested', refundId), entry, 'Payments never took up this authorization.');
    }
    if (quote.returnRequired) this.cross.attest(reached('return_heard', quote.id));
    if (quote.reason === 'CANCEL') this.cross.attest(reached('action_heard', quote.id));
    const open = this.commit(quote.id, entry);
    if (!open) return;
    this.open.delete(quote.id);
    if (!sameData(quote, open.quote))
      this.findings.add('no_quote', where, 'The terms are not those that were quoted.');
    this.steps.refundAuthorized(open, entry);
  }

  private actionAuthorized(data: ShopActionAuthorized, entry: Context): void {
    const { quoteId, action } = data;
    this.cross.attest(actionAuthorized(entry.id, entry.customerId, quoteId, action));
    this.cross.expect(reached('action_opened', action.id), entry, 'Orders never took up this action.');
    const open = this.commit(quoteId, entry);
    if (!open) return;
    // Orders keeps the action's deadline.
    this.update(quoteId, entry, { due: Infinity });
    this.steps.actionAuthorized(open, data, entry);
  }

  private stepEnded({ quoteId, outcome }: StepEnded, entry: Context): void {
    const open = this.find(quoteId, entry);
    if (!open) return;
    const isCancellation = open.outstanding[0] === 'cancel';
    this.cross.attest(reached(open.isWithShop || isCancellation ? 'action_heard' : 'return_heard', quoteId));
    if (outcome === 'failed') {
      this.cross.require(
        refused(entry.causationId, quoteId),
        entry,
        'paid_twice',
        'Policy freed the items of an action that the shop had not refused.',
      );
      this.taken.free(entry.where.stream, quoteId);
      // The quote stays open for the event that holds its goods, and a further step would be judged as a second one.
      this.update(quoteId, entry, { due: Infinity });
    }
    if (outcome !== 'done') return;
    this.steps.done(open, entry);
    if (open.outstanding.length === 0 && open.quote.refunds.length === 0) this.open.delete(quoteId);
    else this.update(quoteId, entry, { due: entry.at });
  }

  private split(split: QuoteSplit, entry: Context): void {
    const whole = this.find(split.quoteId, entry);
    if (whole?.takenAt === undefined) {
      this.findings.add('no_quote', entry.where, 'No return was awaited under this quote.');
      return;
    }
    this.open.set(split.part.id, this.steps.split(whole, split, entry));
    for (const side of [split.rest, split.part]) this.taken.take(entry.where.stream, side, whole.takenAt);
  }

  private released(quoteId: string, refundId: string, entry: Context): void {
    this.strays.free(refundId);
    this.cross.attest(reached('released', refundId));
    this.cross.require(
      reached('failed', refundId),
      entry,
      'paid_twice',
      'Policy freed the items of a refund that had not failed.',
    );
    this.taken.refundFailed(entry.where.stream, quoteId, refundId);
  }

  private ended(quoteId: string, entry: Context): void {
    const open = this.find(quoteId, entry);
    // What the shop was asked for is freed only by its refusal.
    if (open?.takenAt !== undefined && !open.isWithShop) this.taken.free(entry.where.stream, quoteId);
    if (open) this.open.delete(quoteId);
  }
}
