import type { CaseStatus } from '@redress/api';
import { earliest, priorityOf, type StreamKind } from '@redress/contracts';
import type { CustomerEvent } from '../events';
import { statusOfTicket, ticketNamed, ticketsWith } from '../tickets/ticket';
import { awaitingEvidence, unopenedCase, type Case } from './case';
import { deadlineOf } from './deadlines';
import { evolve } from './evolve';
import { statusOf } from './status';

interface CaseFilter {
  customerId?: string;
  status?: CaseStatus;
}

export const casesWith = ({ customerId, status }: CaseFilter): string =>
  `cases/${status ?? 'all'}${customerId === undefined ? '' : `/${customerId}`}`;

export const caseStream: StreamKind<Case, CustomerEvent> = {
  name: 'case',
  initial: unopenedCase,
  evolve,
  customerOf: ({ customerId }) => customerId,
  dueAt: (state) => earliest([deadlineOf(state), awaitingEvidence(state)[0]?.openedAt]),
  indexEntries(state) {
    const { customerId, openedAt } = state;
    const status = statusOf(state);
    const filters = [{}, { status }, { customerId }, { customerId, status }];
    return [
      ...filters.map((filter) => ({ list: casesWith(filter), sort: openedAt })),
      ...state.tickets.flatMap((ticket) =>
        [ticketsWith(), ticketsWith(statusOfTicket(ticket)), ticketNamed(ticket.ticketId)].map((list) => ({
          list,
          // Open tickets are listed oldest first, and "0" sorts before any year.
          sort:
            list === ticketsWith('open') && priorityOf(ticket.topic) === 'urgent'
              ? `0${ticket.openedAt}`
              : ticket.openedAt,
          item: ticket.ticketId,
        })),
      ),
    ];
  },
};
