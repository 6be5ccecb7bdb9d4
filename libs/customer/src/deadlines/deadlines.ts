import { DAY, MINUTE, isAfter, plus, type CustomerEvent, type Decision } from '@redress/contracts';
import type { Case } from '../cases/case';
import { statusOf } from '../cases/status';
import { say } from '../conversations/turns';
import { handOff } from '../tickets/handoff';
import { LAPSED } from '../wording/conversation';

const ANSWER_WITHIN = 10 * MINUTE;
const LAPSE_AFTER_DAYS = 7;

/** Offers and returns are not here: their deadlines are Policy's. */
export function deadlineOf(state: Case): string | undefined {
  if (statusOf(state) === 'working') return plus(state.updatedAt, ANSWER_WITHIN);
  return state.awaitsReply ? plus(state.updatedAt, LAPSE_AFTER_DAYS * DAY) : undefined;
}

/** Whatever stalled, in whichever service, the customer gets a person. */
export function meetDeadline(state: Case, now: string): Decision<CustomerEvent> {
  const deadline = deadlineOf(state);
  if (deadline === undefined || isAfter(deadline, now)) return [];
  if (statusOf(state) === 'working') return handOff(state, 'no_answer_in_time');
  return [
    { type: 'CaseLapsed', data: { caseId: state.id, afterDays: LAPSE_AFTER_DAYS } },
    say(state, LAPSED),
  ];
}
