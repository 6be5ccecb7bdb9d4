import type { StaffOffer } from '@redress/api';
import { derivedId, refuse, type Decision } from '@redress/contracts';
import { openTickets, type Case } from '../cases/case';
import type { CustomerEvent, StaffClaimRuled } from '../events';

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
  const claimId = derivedId('clm', state.id, 'staff', state.staffClaims.length);
  return [
    { type: 'StaffClaimed', data: { caseId: state.id, claimId, claim, personal: address && { address } } },
  ];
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
