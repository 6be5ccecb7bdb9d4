import type { CaseForCustomer, StaffOffer } from '@redress/api';
import {
  derivedId,
  refuse,
  sameData,
  type Address,
  type Decision,
  type StaffClaim,
} from '@redress/contracts';
import { isOpened, openTickets, type Case } from '../cases/case';
import { noted } from '../desk/desk';
import type { CustomerEvent, StaffClaimRuled } from '../events';
import { nextTicketId, openTicket } from './handoff';
import type { Ticket } from './ticket';

export const NOT_HANDED_OFF = refuse(
  'not_handed_off',
  'An offer can be made only on an open handoff ticket.',
);

/** A claim by staff takes the same chain as the agent's: rule, exception, offer, consent. */
export function claimForCustomer(
  state: Case,
  ticketId: string,
  { address, ...claim }: StaffOffer,
): Decision<CustomerEvent> {
  const ticket = openTickets(state).find((each) => each.ticketId === ticketId);
  if (ticket?.kind !== 'handoff') return NOT_HANDED_OFF;
  if (isStillOpen(state, claim, address)) return [];
  const claimId = derivedId('clm', state.id, 'staff', state.staffClaims.length);
  return [
    { type: 'StaffClaimed', data: { caseId: state.id, claimId, claim, personal: address && { address } } },
  ];
}

/** A double click must not replace an offer with its twin. */
function isStillOpen({ staffClaims, remedies }: Case, claim: StaffClaim, address?: Address): boolean {
  const last = staffClaims.at(-1);
  if (!last || last.denial || !sameData([last.claim, last.personal?.address], [claim, address])) return false;
  const stage = remedies.get(last.quoteId ?? '')?.stage;
  return last.quoteId === undefined || stage === 'offered' || stage === 'awaiting_exception';
}

export function noteRuling({ staffClaims }: Case, ruled: StaffClaimRuled): Decision<CustomerEvent> {
  return staffClaims.some(({ claimId }) => claimId === ruled.claimId)
    ? [{ type: 'StaffClaimRuled', data: ruled }]
    : [];
}

export function closeTicket(state: Case, ticketId: string, note?: string): CustomerEvent[] {
  if (!openTickets(state).some((ticket) => ticket.ticketId === ticketId)) return [];
  return [
    {
      type: 'TicketClosed',
      data: { caseId: state.id, ticketId, personal: note === undefined ? undefined : { text: note } },
    },
  ];
}

/** Whoever closes a ticket second has still written their note, so the case keeps it. */
export function closeByStaff(state: Case, ticketId: string, note?: string): CustomerEvent[] {
  const closed = state.tickets.find((ticket) => ticket.ticketId === ticketId)?.closed;
  if (!closed) return closeTicket(state, ticketId, note);
  const isKept = note === closed.note || state.desk.notes.some(({ text }) => text === note);
  return note === undefined || isKept ? [] : [noted(state.id, note)];
}

export function assign(
  {
    caseId,
    ticketId,
    assignee: current,
    closed,
  }: Pick<Ticket, 'caseId' | 'ticketId' | 'assignee' | 'closed'>,
  assignee?: string,
): Decision<CustomerEvent> {
  if (assignee === current) return [];
  if (closed) return refuse('ticket_closed', 'This ticket is closed.');
  return [{ type: 'TicketAssigned', data: { caseId, ticketId, assignee } }];
}

/** For someone who phoned. The words are staff's, so no agent reads them and they consent to nothing. */
export function openForCustomer(
  state: Case,
  { customerId, note }: CaseForCustomer,
  assignee: string,
): CustomerEvent[] {
  if (isOpened(state)) return [];
  const { id: caseId } = state;
  return [
    { type: 'CaseOpened', data: { caseId, customerId } },
    noted(caseId, note),
    openTicket(state, { kind: 'handoff', cause: 'opened_by_staff' }),
    { type: 'TicketAssigned', data: { caseId, ticketId: nextTicketId(state), assignee } },
  ];
}
