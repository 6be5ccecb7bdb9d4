import {
  BY_HAND,
  type Decision,
  type OfRefund,
  type Refund,
  type RefundAccepted,
  type RefundFailed,
  type RefundObstructed,
  type RefundStatus,
} from '@redress/contracts';
import type { Case } from '../cases/case';
import { say } from '../conversations/turns';
import type { CustomerEvent } from '../events';
import { markAuthorized } from '../offers/offers';
import { phrase } from '../templates/phrase';
import { handOff } from '../tickets/handoff';
import { moneyOf } from '../wording/phrases';
import * as wording from '../wording/refunds';

const PROGRESS: readonly RefundStatus[] = ['requested', 'unknown', 'pending', 'succeeded', 'failed'];

/** A failure is final. Short of one, a wait that begins or ends is later news than any status before it. */
function isLater(news: Refund, known: Refund): boolean {
  const further = PROGRESS.indexOf(news.status) - PROGRESS.indexOf(known.status);
  if (news.status === 'failed' || known.status === 'failed') return further > 0;
  return ((news.waitChanges ?? 0) - (known.waitChanges ?? 0) || further) > 0;
}

/** Records a refund's new status with what the customer is told of it, unless later news came first. */
function note(state: Case, { caseId, quoteId, refund }: OfRefund, told: CustomerEvent[]): CustomerEvent[] {
  const known = state.refunds.get(refund.id);
  if (known && !isLater(refund, known)) return [];
  return [
    ...markAuthorized(state, quoteId),
    { type: 'RefundNoted', data: { caseId, quoteId, refund } },
    ...told,
  ];
}

export function sendReceipt(state: Case, accepted: RefundAccepted): Decision<CustomerEvent> {
  // A receipt names a time, which nobody can for a refund that waits. Its `RefundDelayed` follows.
  if (accepted.refund.waitsFor) return [];
  return note(state, accepted, [say(state, ...wording.receipt(accepted))]);
}

/** The receipt has said all that there is to say. */
export function noteSettlement(state: Case, news: OfRefund): Decision<CustomerEvent> {
  return note(state, news, []);
}

export function reportDelay(state: Case, news: OfRefund): Decision<CustomerEvent> {
  const { id: refundId, waitsFor } = news.refund;
  if (!waitsFor) return [];
  return note(state, news, [
    say(state, wording.delayed(news.refund, waitsFor)),
    // A cause of its own would be unreadable to a service that is one release behind.
    ...handOff(state, 'needs_review', { refundId, waitsFor }),
  ]);
}

export function reportHold(state: Case, news: OfRefund): Decision<CustomerEvent> {
  return note(state, news, [say(state, phrase('refund_held', moneyOf(news.refund)))]);
}

export function reportObstruction(state: Case, news: RefundObstructed): Decision<CustomerEvent> {
  const { refund } = news;
  // The refund is in the staff's queue by itself, and needs no ticket.
  if (news.cause === BY_HAND)
    return note(state, news, [say(state, phrase('refund_by_hand', moneyOf(refund)))]);
  const hasMovedOn = (state.refunds.get(refund.id) ?? refund).status !== 'requested';
  const isReported = state.tickets.some(({ refundId, waitsFor }) => refundId === refund.id && waitsFor);
  if (hasMovedOn || isReported) return [];
  return [
    ...note(state, news, [say(state, phrase('refund_blocked', moneyOf(refund)))]),
    ...handOff(state, 'needs_review', { refundId: refund.id, waitsFor: 'access' }),
  ];
}

export function reportUnconfirmed(state: Case, news: OfRefund): Decision<CustomerEvent> {
  return note(state, news, [say(state, phrase('refund_unconfirmed', moneyOf(news.refund)))]);
}

export function reportFailure(state: Case, news: RefundFailed): Decision<CustomerEvent> {
  return note(state, news, [
    say(state, wording.failed(news)),
    ...handOff(state, 'refund_failed', { refundId: news.refund.id }),
  ]);
}

export function reportEscalation(state: Case, news: OfRefund): Decision<CustomerEvent> {
  return [...note(state, news, []), ...handOff(state, 'refund_in_doubt', { refundId: news.refund.id })];
}
