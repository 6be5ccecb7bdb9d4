import { DAY, MINUTE, earliest, isAfter, plus, type CustomerEvent, type Decision } from '@redress/contracts';
import { say } from '../conversations/turns';
import { phrase } from '../templates/phrase';
import { handOff } from '../tickets/handoff';
import type { Ticket } from '../tickets/ticket';
import { openTickets, type Case } from './case';
import { hasHeldRefund, statusOf } from './status';

const ANSWER_WITHIN = 10 * MINUTE;
const HOLD_FOR_AT_MOST = 3 * DAY;
const LAPSE_AFTER_DAYS = 7;

/** Whatever stalled, in whichever service, the customer then gets a person. */
function stalledAt(state: Case): string | undefined {
  const status = statusOf(state);
  if (status === 'working') return plus(state.updatedAt, ANSWER_WITHIN);
  return status === 'awaiting_staff' && hasHeldRefund(state)
    ? plus(state.updatedAt, HOLD_FOR_AT_MOST)
    : undefined;
}

const lapsesAt = ({ awaitsReply, updatedAt }: Case): string | undefined =>
  awaitsReply ? plus(updatedAt, LAPSE_AFTER_DAYS * DAY) : undefined;

const notYetOverdue = (state: Case): Ticket[] => openTickets(state).filter(({ overdue }) => !overdue);

/** Offers, exceptions and returns are not here: their deadlines are Policy's. */
export const deadlineOf = (state: Case): string | undefined =>
  earliest([stalledAt(state), lapsesAt(state), ...notYetOverdue(state).map(({ dueAt }) => dueAt)]);

export function meetDeadline(state: Case, now: string): Decision<CustomerEvent> {
  const hasCome = (time?: string): boolean => time !== undefined && !isAfter(time, now);
  if (hasCome(stalledAt(state))) return handOff(state, 'no_answer_in_time');
  if (hasCome(lapsesAt(state)))
    return [
      { type: 'CaseLapsed', data: { caseId: state.id, afterDays: LAPSE_AFTER_DAYS } },
      say(state, phrase('lapsed')),
    ];
  const overdue = notYetOverdue(state).filter(({ dueAt }) => hasCome(dueAt));
  return [
    ...overdue.map(({ caseId, ticketId }): CustomerEvent => ({
      type: 'TicketOverdue',
      data: { caseId, ticketId },
    })),
    ...(overdue.some((ticket) => leftCustomerWaiting(state, ticket))
      ? [say(state, phrase('ticket_overdue'))]
      : []),
  ];
}

function leftCustomerWaiting({ messages }: Case, { kind, cause, openedAt }: Ticket): boolean {
  const staffReplied = messages.some(({ from, at }) => from === 'staff' && !isAfter(openedAt, at));
  return kind === 'handoff' && cause !== 'shadow_mode' && !staffReplied;
}
