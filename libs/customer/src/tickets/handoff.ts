import { derivedId, type CustomerEvent, type Denial, type HandoffCause } from '@redress/contracts';
import { remedyAt, type Case } from '../cases/case';
import { say } from '../conversations/turns';
import { handoffText } from '../wording/handoffs';

/** Gives the case to a person. An unanswered offer closes, so that a "yes" meant for them cannot approve it. */
export function handOff(state: Case, cause: HandoffCause, denial?: Denial): CustomerEvent[] {
  if (state.tickets.some((ticket) => ticket.cause === cause)) return [];
  const caseId = state.id;
  const ticketId = derivedId('tkt', caseId, state.tickets.length);
  const open = remedyAt(state, 'offered');
  const closed: CustomerEvent[] = open
    ? [{ type: 'OfferMoved', data: { caseId, quoteId: open.quote.id, stage: 'closed' } }]
    : [];
  return [
    ...closed,
    { type: 'TicketOpened', data: { caseId, ticketId, kind: 'handoff', cause, denial } },
    say(state, handoffText(cause, denial)),
  ];
}
