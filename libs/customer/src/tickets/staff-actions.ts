import {
  derivedId,
  refuse,
  type Claim,
  type CustomerEvent,
  type Decision,
  type StaffClaimRuled,
} from '@redress/contracts';
import { openTickets, type Case } from '../cases/case';

export const NOT_HANDED_OFF = refuse(
  'not_handed_off',
  'A refund can be offered only on an open handoff ticket.',
);

/** Staff name a claim and no amount. It takes the same chain as the agent's: rule, exception, offer, consent. */
export function claimForCustomer(state: Case, ticketId: string, claim: Claim): Decision<CustomerEvent> {
  const ticket = openTickets(state).find((each) => each.ticketId === ticketId);
  if (ticket?.kind !== 'handoff') return NOT_HANDED_OFF;
  const claimId = derivedId('clm', state.id, 'staff', state.staffClaims.length);
  return [{ type: 'StaffClaimed', data: { caseId: state.id, claimId, claim } }];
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
