import type { QuoteSplit, ShopActionAuthorized, Units } from '@redress/contracts';
import type { GoodsHeld } from '@redress/policy/events';
import type { Findings } from '../findings';
import type { Context } from '../log/entry';
import { sum, unitsOf } from './basis';
import type { CrossCheck } from './cross-check';
import { returned } from './facts';
import type { OpenQuote } from './open-quotes';
import { PROOFS, isAsQuoted } from './plan';
import { exact } from './prices';
import type { ReturnedGoods } from './returned-goods';
import { keepsTerms, shareOf, wrongSplit } from './splits';
import { wrongEdit } from './swaps';

/** Holds each step that Policy begins against its quote, and against the proof that the one before it was done. */
export class Steps {
  constructor(
    private readonly findings: Findings,
    private readonly cross: CrossCheck,
    private readonly goods: ReturnedGoods,
  ) {}

  /** The event says that the first outstanding step is done, so its cause must prove that. */
  done(open: OpenQuote, entry: Context): void {
    const [step, ...later] = open.outstanding;
    open.outstanding = later;
    if (step === undefined) return;
    const { fact, code, lack } = PROOFS[step];
    this.cross.require(fact(entry.causationId, open.quote.id), entry, code, lack);
    const parcel = step === 'await_return' ? this.goods.parcelOf(entry.causationId) : undefined;
    // A return need not wait for goods that are worth nothing.
    if (parcel && !parcel.isLast && shareOf(open.quote, parcel.items) < exact(sum(open.quote.items)))
      this.findings.add(code, entry.where, 'Only a part of the goods had come back.');
  }

  /** A refund may follow straight from the result of the last step before it. */
  refundAuthorized(open: OpenQuote, entry: Context): void {
    while (open.outstanding.length > 0) this.done(open, entry);
  }

  actionAuthorized(open: OpenQuote, { action, edit }: ShopActionAuthorized, { where }: Context): void {
    const { quote, facts } = open;
    if (open.isWithShop) this.findings.add('paid_twice', where, 'The shop had been asked before.');
    open.isWithShop = true;
    if (!isAsQuoted(action, quote))
      this.findings.add('no_quote', where, 'The action is not the one that was quoted.');
    const skipped = open.outstanding.slice(0, -1);
    for (const step of skipped) this.findings.add(PROOFS[step].code, where, PROOFS[step].lack);
    open.outstanding = open.outstanding.slice(skipped.length);
    const wrong = edit && facts.order && wrongEdit(facts.order, quote, edit.after);
    if (wrong !== undefined) this.findings.add('wrong_amount', where, wrong);
  }

  /** Answers with the part, whose goods have come. */
  split(whole: OpenQuote, split: QuoteSplit, entry: Context): OpenQuote {
    const { where, causationId, at } = entry;
    const { part, rest } = split;
    if (!keepsTerms(whole.quote, split) || whole.outstanding[0] !== 'await_return')
      this.findings.add('no_quote', where, 'The sides are not those of a return that was awaited.');
    const wrong = wrongSplit(whole.quote, split);
    if (wrong !== undefined) this.findings.add('wrong_amount', where, wrong);
    this.requireParcel(split.quoteId, part.items, entry);
    const parcel = this.goods.parcelOf(causationId)?.items ?? [];
    if (rest.items.some(({ sku }) => unitsOf(sku, parcel) > unitsOf(sku, part.items)))
      this.findings.add('wrong_amount', where, 'The part leaves out goods that arrived.');
    whole.quote = rest;
    return { ...whole, quote: part, outstanding: whole.outstanding.slice(1), due: at, where };
  }

  /** Held goods can stand in for a later return, so they need the same proof. */
  held(
    { orderId, quoteId, items, isAll = false }: GoodsHeld,
    refused: OpenQuote | undefined,
    entry: Context,
  ): void {
    this.goods.hold(orderId, quoteId, items, isAll);
    if (!isAll) this.requireParcel(quoteId, items, entry);
    else if (
      refused?.quote.returnRequired !== true ||
      items.some(({ sku, quantity }) => quantity > unitsOf(sku, refused.quote.items))
    )
      this.findings.add('no_return', entry.where, 'The goods that are held had not come back.');
  }

  private requireParcel(quoteId: string, items: readonly Units[], entry: Context): void {
    const { causationId, where } = entry;
    this.cross.require(returned(causationId, quoteId), entry, 'no_return', PROOFS.await_return.lack);
    const parcel = this.goods.parcelOf(causationId);
    if (parcel && items.some(({ sku, quantity }) => quantity > unitsOf(sku, parcel.items)))
      this.findings.add('no_return', where, 'These are more goods than arrived.');
  }
}
