import { sameData, type Quote, type QuoteSplit, type ShopActionAuthorized } from '@redress/contracts';
import type { StepEnded } from '@redress/policy/events';
import type { Findings } from '../findings';
import type { Context, Entry } from '../log/entry';
import { judgeCommitment } from './commitment';
import type { CrossCheck } from './cross-check';
import { needsReturn } from './evidence';
import { actionAuthorized, authorized, cancellationApproved, reached, refused } from './facts';
import type { OpenQuote, OpenQuotes } from './open-quotes';
import { stepsOf } from './plan';
import type { ReturnedGoods } from './returned-goods';
import type { Rulebooks } from './rulebooks';
import { Steps } from './steps';
import { StrayRefunds } from './stray-refunds';
import type { TakenQuotes } from './taken-quotes';

/** Follows each quote from the first step of its plan, which binds the shop to it, to the last. */
export class CommittedQuotes {
  private readonly steps: Steps;
  private readonly strays: StrayRefunds;

  constructor(
    private readonly findings: Findings,
    private readonly cross: CrossCheck,
    private readonly goods: ReturnedGoods,
    private readonly rulebooks: Rulebooks,
    private readonly open: OpenQuotes,
    private readonly taken: TakenQuotes,
  ) {
    this.steps = new Steps(findings, cross, goods);
    this.strays = new StrayRefunds(findings, taken);
  }

  read(entry: Entry<'policy'>): void {
    const { type, data, at } = entry;
    switch (type) {
      case 'ReturnApproved':
        this.commit(data.quoteId, entry);
        this.open.update(data.quoteId, entry, { due: Date.parse(data.dueBy) });
        this.cross.expect(reached('return_opened', data.quoteId), entry, 'Orders never opened this return.');
        return;
      case 'CancellationApproved':
        this.cross.attest(cancellationApproved(entry.id, entry.customerId, data.quoteId, data.orderId));
        this.commit(data.quoteId, entry);
        this.open.update(data.quoteId, entry, { due: at });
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
        this.steps.held(data, this.open.find(data.quoteId, entry), entry);
        return;
      case 'RefundAuthorized':
        this.authorized(data.quote, entry);
        return;
      case 'RefundReleased':
        this.released(data.quoteId, data.refundId, entry);
        return;
      default:
        return;
    }
  }

  private commit(quoteId: string, entry: Context): OpenQuote | undefined {
    const open = this.open.find(quoteId, entry);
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
    this.open.update(quoteId, entry, { due: Infinity });
    this.steps.actionAuthorized(open, data, entry);
  }

  private stepEnded({ quoteId, outcome }: StepEnded, entry: Context): void {
    const open = this.open.find(quoteId, entry);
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
      this.open.update(quoteId, entry, { due: Infinity });
    }
    if (outcome !== 'done') return;
    this.steps.done(open, entry);
    if (open.outstanding.length === 0 && open.quote.refunds.length === 0) this.open.delete(quoteId);
    else this.open.update(quoteId, entry, { due: entry.at });
  }

  private split(split: QuoteSplit, entry: Context): void {
    const whole = this.open.find(split.quoteId, entry);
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
}
