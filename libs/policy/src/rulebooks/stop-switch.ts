import { isAfter, refuse, type Decision, type ServiceRollback, type Rulebook } from '@redress/contracts';
import type { PolicyEvent } from '../events';
import { newestOf, publishRulebook, type PublishedRulebook, type RulebookHistory } from './rulebook-history';

/** Stops payments in a backup, which is made to be restored. */
export const BACKUP_ACTOR = 'redress:backup';

interface Switching {
  stopped: boolean;
  note: string;
  /** The manager has seen the audit and the reconciliation. */
  reviewed?: boolean;
}

const isRunning = ({ rulebook }: PublishedRulebook): boolean => !rulebook.paymentsStopped;

const awaitsReview = (history: RulebookHistory): boolean =>
  history.slice(history.findLastIndex(isRunning) + 1).some(({ afterRollback }) => afterRollback);

export function setStopSwitch(
  history: RulebookHistory,
  { stopped, note, reviewed }: Switching,
): Decision<PolicyEvent> {
  if (!stopped && !reviewed && awaitsReview(history)) {
    return refuse(
      'rollback_unreviewed',
      'A log has gone back. Read the audit and the reconciliation, then resume as reviewed (--reviewed on the command line).',
    );
  }
  return publishRulebook(history, { ...newestOf(history).rulebook, paymentsStopped: stopped }, note);
}

/** One restore shows in many ways. A review that is still to come, or that came later, covers them all. */
function isCovered(history: RulebookHistory, at: string): boolean {
  const stop = history.findLastIndex(
    ({ afterRollback, publishedBy }) => afterRollback === true || publishedBy === BACKUP_ACTOR,
  );
  if (stop === -1) return false;
  const review = history.slice(stop).find(isRunning);
  return !review || isAfter(review.publishedAt, at);
}

export function stopForReview(
  history: RulebookHistory,
  { service, evidence, at }: ServiceRollback,
): Decision<PolicyEvent> {
  if (isCovered(history, at)) return [];
  const data = {
    version: history.length + 1,
    rulebook: { ...newestOf(history).rulebook, paymentsStopped: true },
    note: `The ${service} log has gone back. ${evidence}`,
    afterRollback: true,
  };
  return [{ type: 'RulebookPublished', data }];
}

/** A rulebook that was written before an emergency must not end it. Only the switch does. */
export function stillStopped(rulebook: Rulebook, history: RulebookHistory): Rulebook {
  return {
    ...rulebook,
    paymentsStopped: rulebook.paymentsStopped || newestOf(history).rulebook.paymentsStopped,
  };
}
