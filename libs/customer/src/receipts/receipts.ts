import type {
  CustomerEvent,
  Decision,
  OfRefund,
  RefundAccepted,
  RefundFailed,
  RefundStatus,
} from '@redress/contracts';
import type { Case } from '../cases/case';
import { say } from '../conversations/turns';
import { markAuthorized } from '../offers/offers';
import { phrase } from '../templates/phrase';
import { handOff } from '../tickets/handoff';
import { moneyOf } from '../wording/phrases';
import * as wording from '../wording/refunds';

const PROGRESS: readonly RefundStatus[] = ['requested', 'unknown', 'pending', 'succeeded', 'failed'];

/** Records a refund's new status with what the customer is told of it, unless later news came first. */
function note(state: Case, { caseId, quoteId, refund }: OfRefund, told: CustomerEvent[]): CustomerEvent[] {
  const known = state.refunds.get(refund.id);
  if (known && PROGRESS.indexOf(refund.status) <= PROGRESS.indexOf(known.status)) return [];
  return [
    ...markAuthorized(state, quoteId),
    { type: 'RefundNoted', data: { caseId, quoteId, refund } },
    ...told,
  ];
}

export function sendReceipt(state: Case, accepted: RefundAccepted): Decision<CustomerEvent> {
  return note(state, accepted, [say(state, ...wording.receipt(accepted))]);
}

/** The receipt has said all that there is to say. */
export function noteSettlement(state: Case, news: OfRefund): Decision<CustomerEvent> {
  return note(state, news, []);
}

export function reportHold(state: Case, news: OfRefund): Decision<CustomerEvent> {
  return note(state, news, [say(state, phrase('refund_held', moneyOf(news.refund)))]);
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
