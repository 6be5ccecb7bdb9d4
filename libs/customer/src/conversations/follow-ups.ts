// What a case puts off until the moment is right.
import { isRefusal, type Decision } from '@redress/contracts';
import { remedyAt, type Case } from '../cases/case';
import { after } from '../cases/evolve';
import { awaitsManager, isHandedOff, statusOf } from '../cases/status';
import type { CustomerEvent } from '../events';
import { phrase } from '../templates/phrase';
import { requestTurn, say } from './turns';

/** A person who holds the case reads the whole message for themselves. */
export function deferIssue(state: Case): Decision<CustomerEvent> {
  return isHandedOff(state) ? [] : [{ type: 'FollowUpPromised', data: { caseId: state.id } }];
}

/** Adds to any decision what it has cleared the way for. */
export function withFollowUps(
  before: Case,
  decision: Decision<CustomerEvent>,
  now: string,
): Decision<CustomerEvent> {
  if (isRefusal(decision) || decision.length === 0) return decision;
  const state = after(before, decision, now);
  return [...decision, ...reviewNotice(state), ...nextIssue(state)];
}

/** An open offer stays the last message, or a typed "yes" would not count. */
const reviewNotice = (state: Case): CustomerEvent[] =>
  state.owesReviewNotice && !remedyAt(state, 'offered') ? [say(state, phrase('review_requested'))] : [];

function nextIssue(state: Case): CustomerEvent[] {
  const status = statusOf(state);
  const awaitsShop = status === 'awaiting_staff' && !awaitsManager(state);
  const isSettled = status === 'resolved' || status === 'awaiting_return' || awaitsShop;
  return isSettled && state.deferredIssues > 0 ? [requestTurn(state, { followUp: true })] : [];
}
