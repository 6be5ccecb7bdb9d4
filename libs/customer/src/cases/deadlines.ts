import {
  DAY,
  HOUR,
  MINUTE,
  earliest,
  isAfter,
  latest,
  offerOf,
  plus,
  type Decision,
} from '@redress/contracts';
import { say } from '../conversations/turns';
import type { CustomerEvent } from '../events';
import { phrase } from '../templates/phrase';
import { handOff, type Subject } from '../tickets/handoff';
import type { Ticket } from '../tickets/ticket';
import { heldRefund, openTickets, pendingShopActions, type Case } from './case';
import { isHandedOff, isInFlight, statusOf } from './status';

const ANSWER_WITHIN = 10 * MINUTE;
const HOLD_FOR_AT_MOST = 3 * DAY;
const SHOP_NEWS_WITHIN = HOUR;
const LAPSE_AFTER_DAYS = 7;

interface Wait extends Subject {
  since: string;
  limit: number;
}

const waitsOf = (state: Case): Wait[] => [...ownWaitsOf(state), ...shopWaitsOf(state)];

/** Orders keeps a shop action's deadline. This is for when its word never comes. */
function shopWaitsOf(state: Case): Wait[] {
  if (isHandedOff(state)) return [];
  return pendingShopActions(state).flatMap(({ quoteId, dueBy }) => {
    const quote = state.remedies.get(quoteId)?.quote;
    return dueBy === undefined
      ? []
      : [{ since: dueBy, limit: SHOP_NEWS_WITHIN, offer: quote && offerOf(quote) }];
  });
}

/** Each wait counts from its own start, so that writing again puts none of them off. */
function ownWaitsOf(state: Case): Wait[] {
  const { heldSince, openTurns, answeredTurn, remedies } = state;
  const status = statusOf(state);
  if (status === 'awaiting_staff' && heldSince !== undefined)
    return [{ since: heldSince, limit: HOLD_FOR_AT_MOST, refundId: heldRefund(state)?.id }];
  if (status !== 'working') return [];
  // A message that came while a manager was deciding must not close the offer as soon as it is shown.
  const moves = [...remedies.values()].map(({ movedAt }) => movedAt);
  return [
    ...[...remedies.values()]
      .filter((remedy) => isInFlight(state, remedy))
      .map(({ movedAt, quote }) => ({ since: movedAt, limit: ANSWER_WITHIN, offer: offerOf(quote) })),
    ...openTurns
      .filter(({ turn }) => turn > answeredTurn)
      .map(({ requestedAt }) => ({
        since: latest([requestedAt, ...moves]) ?? requestedAt,
        limit: ANSWER_WITHIN,
      })),
  ];
}

/** Whatever stalled, in whichever service, the customer then gets a person. It starts again when they give the case back. */
function stalledAt({ tickets }: Case, { since, limit }: Wait): string {
  const givenBack = tickets.filter(({ kind }) => kind === 'handoff').map(({ closed }) => closed?.at);
  return plus(latest([since, ...givenBack]) ?? since, limit);
}

const lapsesAt = ({ awaitsReply, updatedAt }: Case): string | undefined =>
  awaitsReply ? plus(updatedAt, LAPSE_AFTER_DAYS * DAY) : undefined;

const notYetOverdue = (state: Case): Ticket[] => openTickets(state).filter(({ overdue }) => !overdue);

/** Offers, exceptions and returns are not here: their deadlines are Policy's. */
export const deadlineOf = (state: Case): string | undefined =>
  earliest([
    ...waitsOf(state).map((wait) => stalledAt(state, wait)),
    lapsesAt(state),
    ...notYetOverdue(state).map(({ dueAt }) => dueAt),
  ]);

export function meetDeadline(state: Case, now: string): Decision<CustomerEvent> {
  const hasCome = (time?: string): boolean => time !== undefined && !isAfter(time, now);
  const stalled = waitsOf(state).find((wait) => hasCome(stalledAt(state, wait)));
  if (stalled) return handOff(state, 'no_answer_in_time', stalled);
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
    ...(overdue.some(leftCustomerWaiting) ? [say(state, phrase('ticket_overdue'))] : []),
  ];
}

const leftCustomerWaiting = ({ kind, cause, answered }: Ticket): boolean =>
  kind === 'handoff' && cause !== 'shadow_mode' && cause !== 'opened_by_staff' && !answered;
