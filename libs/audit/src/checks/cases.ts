import type { RefundStatus, ShopActionKind } from '@redress/contracts';
import type { Findings, Place } from '../findings';
import type { Context, Entry } from '../log/entry';
import type { RunningTime } from '../log/running-time';
import type { CrossCheck } from './cross-check';
import { claimedByStaff, consented, consentedToTerms, done, inLedger, owns, reached } from './facts';

const ANSWER_WITHIN_MS = 600_000;

/** The status that each of these templates tells the customer of. */
const RECEIPTS = new Map<string, RefundStatus>([
  ['receipt_sent', 'succeeded'],
  ['receipt_by_hand', 'succeeded'],
  ['receipt_pending', 'pending'],
  ['refund_waits_for_customer', 'pending'],
  ['refund_waits_for_balance', 'pending'],
  ['refund_held', 'requested'],
  ['refund_by_hand', 'requested'],
  ['refund_blocked', 'requested'],
  ['refund_unconfirmed', 'unknown'],
  ['refund_rejected', 'failed'],
  ['refund_failed_later', 'failed'],
  ['refund_overtaken', 'failed'],
]);

/** The action that each of these templates tells the customer is done. */
const CONFIRMATIONS = new Map<string, ShopActionKind>([
  ['shop_shipped', 'ship'],
  ['shop_credited', 'store_credit'],
  ['shop_edited', 'edit_lines'],
  ['shop_readdressed_order', 'change_address'],
  ['shop_readdressed_account', 'change_address'],
]);

/** Customer's log: consent, receipts, and customers who wait for an answer. */
export class Cases {
  /** A refund's status by stream, where its last event noted a refund. */
  private readonly justNoted = new Map<string, RefundStatus>();
  /** The kinds of action that each stream has noted as done. */
  private readonly notedDone = new Set<string>();
  private readonly waiting = new Map<string, { turn: number; at: number; where: Place }>();

  constructor(
    private readonly findings: Findings,
    private readonly cross: CrossCheck,
  ) {}

  read(entry: Entry<'customer'>): void {
    const { type, data, id, at, where, actor, customerId } = entry;
    const noted = this.justNoted.get(where.stream);
    this.justNoted.delete(where.stream);
    switch (type) {
      case 'CaseOpened':
        this.cross.attest(owns(data.customerId, 'case', data.caseId));
        return;
      case 'ConsentGiven':
        if (actor === `customer:${customerId ?? ''}`)
          this.cross.attest(consented(id, customerId, data.quoteId, data));
        if (data.terms !== undefined) this.cross.attest(consentedToTerms(id, data.terms));
        this.cross.expect(reached('consent_heard', data.quoteId), entry, 'Policy never heard this consent.');
        return;
      case 'ExceptionAwaited':
        this.cross.attest(reached('exception_told', data.quote.id));
        return;
      case 'StaffClaimed':
        if (/^(operator|manager):/.test(actor))
          this.cross.attest(claimedByStaff({ ...data.claim, causationId: id, actor }));
        this.cross.expect(
          reached('ruled', data.caseId, data.claimId),
          entry,
          'Policy never ruled on this claim.',
        );
        return;
      case 'RefundNoted': {
        const { refund } = data;
        this.justNoted.set(where.stream, refund.status);
        if (refund.status === 'failed') this.cross.attest(reached('failure_noted', refund.id));
        if (refund.gatewayId !== undefined) this.cross.attest(reached('noted', refund.id));
        this.cross.require(
          inLedger(customerId, refund),
          entry,
          'false_receipt',
          'The ledger never showed the refund as the case notes it.',
        );
        return;
      }
      case 'ShopActionNoted':
        if (data.status !== 'pending') this.cross.attest(reached('action_told', data.quoteId));
        if (data.status !== 'done') return;
        this.notedDone.add(`${where.stream} ${data.kind}`);
        this.cross.require(
          done(entry.causationId, data.quoteId),
          entry,
          'false_receipt',
          'The shop never said that the action was done.',
        );
        return;
      case 'MessageAdded':
        this.checkWords(entry, data.templates ?? [], noted);
        return;
      case 'TurnRequested':
        this.waiting.set(where.stream, { turn: data.turn, at, where });
        return;
      case 'TurnAnswered':
        if (data.turn >= (this.waiting.get(where.stream)?.turn ?? 0)) this.waiting.delete(where.stream);
        return;
      case 'TicketOpened':
        if (data.kind === 'handoff') this.waiting.delete(where.stream);
        return;
      default:
        return;
    }
  }

  conclude(time: RunningTime): void {
    for (const { at, where } of this.waiting.values())
      if (time.isLongPast(at + ANSWER_WITHIN_MS))
        this.findings.add('stuck', where, 'The customer got neither an answer nor a person.');
  }

  private checkWords({ where }: Context, templates: string[], noted?: RefundStatus): void {
    for (const template of templates) {
      const kind = CONFIRMATIONS.get(template);
      if (kind !== undefined && !this.notedDone.has(`${where.stream} ${kind}`))
        this.findings.add(
          'false_receipt',
          where,
          `The message (${template}) follows no action that was done.`,
        );
      const told = RECEIPTS.get(template);
      if (told !== undefined && told !== noted)
        this.findings.add(
          'false_receipt',
          where,
          `The message (${template}) follows no refund with the status ${told}.`,
        );
    }
  }
}
