import {
  AUTHORS,
  HANDOFF_CAUSES,
  Id,
  ListOf,
  Nested,
  Offer,
  OneOf,
  Optional,
  Refund,
  Text,
  Timestamp,
  offerOf,
  type Author,
  type HandoffCause,
} from '@redress/contracts';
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
}

class TicketView {
  @Id() id!: string;
  @Id() kind!: string;
  @OneOf(HANDOFF_CAUSES) cause!: HandoffCause;
}

export class CaseView {
  @Id() id!: string;
  @Id() customerId!: string;
  @OneOf(CASE_STATUSES) status!: CaseStatus;
  @Timestamp() openedAt!: string;
  @ListOf(MessageView) messages!: MessageView[];
  @Optional() @Nested(OfferView) offer?: OfferView | null;
  @ListOf(Refund) refunds!: Refund[];
  @ListOf(TicketView) tickets!: TicketView[];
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
    offer: remedy
      ? { ...offerOf(remedy.quote), status: remedy.stage === 'offered' ? 'open' : 'approved' }
      : null,
    refunds: [...state.refunds.values()],
    tickets: state.tickets.map(({ ticketId, kind, cause }) => ({ id: ticketId, kind, cause })),
  };
}
