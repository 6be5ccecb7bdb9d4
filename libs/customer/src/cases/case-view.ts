import {
  AUTHORS,
  Flag,
  Id,
  ListOf,
  Nested,
  Offer,
  OneOf,
  Optional,
  Refund,
  TICKET_CAUSES,
  Text,
  Timestamp,
  offerOf,
  type Author,
  type TicketCause,
} from '@redress/contracts';
import { TICKET_STATUSES, statusOfTicket, type TicketStatus } from '../tickets/ticket';
import { remedyAt, type Case } from './case';
import { CASE_STATUSES, statusOf, type CaseStatus } from './status';

class MessageView {
  @Id() id!: string;
  @OneOf(AUTHORS) from!: Author;
  @Text(Infinity) text!: string;
  @Timestamp() at!: string;
}

class OfferView extends Offer {
  /** An approved offer stays in view for as long as the approval can be withdrawn. */
  @OneOf(['open', 'approved']) status!: 'open' | 'approved';
  /** True once Orders has the return, so that its arrival can be recorded. Absent until then. */
  @Optional() @Flag() returnRegistered?: boolean;
}

class TicketSummary {
  @Id() id!: string;
  @Id() kind!: string;
  @OneOf(TICKET_CAUSES) cause!: TicketCause;
  @OneOf(TICKET_STATUSES) status!: TicketStatus;
}

export class CaseView {
  @Id() id!: string;
  @Id() customerId!: string;
  @OneOf(CASE_STATUSES) status!: CaseStatus;
  @Timestamp() openedAt!: string;
  @ListOf(MessageView) messages!: MessageView[];
  @Optional() @Nested(OfferView) offer?: OfferView | null;
  @ListOf(Refund) refunds!: Refund[];
  @ListOf(TicketSummary) tickets!: TicketSummary[];
}

export function viewOf(state: Case): CaseView {
  const { id, customerId, openedAt } = state;
  const remedy = remedyAt(state, 'offered', 'consented', 'awaiting_return');
  return {
    id,
    customerId,
    status: statusOf(state),
    openedAt,
    messages: state.messages.map(({ from, text = '[erased]', at }, i) => ({
      id: `msg_${i + 1}`,
      from,
      text,
      at,
    })),
    offer: remedy?.quote.needsConsent
      ? {
          ...offerOf(remedy.quote),
          status: remedy.stage === 'offered' ? 'open' : 'approved',
          ...(remedy.stage === 'awaiting_return' && { returnRegistered: true }),
        }
      : null,
    refunds: [...state.refunds.values()],
    tickets: state.tickets.map((ticket) => ({
      id: ticket.ticketId,
      kind: ticket.kind,
      cause: ticket.cause,
      status: statusOfTicket(ticket),
    })),
  };
}
