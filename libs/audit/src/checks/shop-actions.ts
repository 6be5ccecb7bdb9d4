import type { ShopActionEnded, ShopActionRequested } from '@redress/contracts';
import type { Findings, Place } from '../findings';
import type { Context, Entry } from '../log/entry';
import type { RunningTime } from '../log/running-time';
import type { CrossCheck } from './cross-check';
import { actionAuthorized, cancellationApproved, done, doneInTime, reached, refused } from './facts';

/** Orders' log: what the shop was asked to do, and what it answered. */
export class ShopActions {
  private readonly requested = new Set<string>();
  /** The quotes whose cancellations went to the shop, and have no confirmation in time. */
  private readonly unconfirmed = new Set<string>();
  private readonly pending = new Map<string, { due: number; where: Place }>();

  constructor(
    private readonly findings: Findings,
    private readonly cross: CrossCheck,
  ) {}

  read(entry: Entry<'orders'>): void {
    if (entry.type === 'ShopActionRecorded') this.requireAuthorization(entry.data, entry);
    if (entry.type === 'ShopActionRequested') this.opened(entry.data, entry);
    if (entry.type === 'ShopActionEnded') this.ended(entry.data, entry);
    if (entry.type === 'OrderCancelled' && this.unconfirmed.has(entry.data.quoteId))
      this.findings.add(
        'no_confirmation',
        entry.where,
        'The shop had not confirmed the cancellation in time.',
      );
  }

  conclude(time: RunningTime): void {
    for (const { due, where } of this.pending.values())
      if (time.isLongPast(due))
        this.findings.add(
          'stuck',
          where,
          'The action is past its deadline, and is neither answered nor overdue.',
        );
  }

  private opened({ quoteId, action }: ShopActionRequested, entry: Context): void {
    const { where } = entry;
    if (this.requested.has(action.id))
      this.findings.add('paid_twice', where, 'The shop had been asked before.');
    else this.pending.set(action.id, { due: Date.parse(action.dueBy), where });
    this.requested.add(action.id);
    if (action.kind === 'cancel') {
      this.unconfirmed.add(quoteId);
      this.cross.attest(reached('shop_asked_to_cancel', quoteId));
    }
    this.requireAuthorization({ quoteId, action }, entry);
  }

  private requireAuthorization(
    { quoteId, action }: Pick<ShopActionRequested, 'quoteId' | 'action'>,
    entry: Context,
  ): void {
    this.cross.attest(reached('action_opened', action.id));
    this.cross.require(
      action.kind === 'cancel'
        ? cancellationApproved(entry.causationId, entry.customerId, quoteId, action.orderId)
        : actionAuthorized(entry.causationId, entry.customerId, quoteId, action),
      entry,
      'no_authorization',
      'No earlier authorization names this customer and just this action.',
    );
  }

  private ended({ quoteId, actionId, outcome }: ShopActionEnded, entry: Context): void {
    const isInTime = this.pending.delete(actionId);
    if (outcome === 'done' && isInTime) this.unconfirmed.delete(quoteId);
    this.cross.expect(reached('action_heard', quoteId), entry, 'Policy never heard how this action ended.');
    this.cross.expect(reached('action_told', quoteId), entry, 'The case never heard how this action ended.');
    // A cancellation that is confirmed late has given nothing, and frees its goods as a refusal does.
    if (outcome === 'refused' || (outcome === 'done' && this.unconfirmed.has(quoteId)))
      this.cross.attest(refused(entry.id, quoteId));
    if (outcome !== 'done') return;
    this.cross.attest(done(entry.id, quoteId));
    if (isInTime) this.cross.attest(doneInTime(entry.id, quoteId));
    if (!this.requested.has(actionId))
      this.findings.add('no_intent', entry.where, 'The action was done without having been stored first.');
  }
}
