import {
  AUTHORS,
  Choice,
  Count,
  Flag,
  Id,
  ListOf,
  MAX_CONVERSATION_BYTES,
  MAX_PART_BYTES,
  Nested,
  Offer,
  OneOf,
  Optional,
  PRIORITIES,
  QUESTION_KINDS,
  Refund,
  TICKET_CAUSES,
  TICKET_WAITS,
  Text,
  Timestamp,
  firstThatFit,
  offerOf,
  type Author,
  priorityOf,
  type Priority,
  type QuestionKind,
  type TicketCause,
  type TicketWait,
  type Topic,
} from '@redress/contracts';
import { TICKET_STATUSES, statusOfTicket, topicOf, type TicketStatus } from '../tickets/ticket';
import { openQuestion, remedyAt, type Case } from './case';
import { CASE_STATUSES, statusOf, type CaseStatus } from './status';

export class MessageView {
  @Id() id!: string;
  @OneOf(AUTHORS) from!: Author;
  @Text(Infinity) text!: string;
  @Timestamp() at!: string;
  /** An automatic reply from the customer's address, which Redress did not act on. */
  @Optional() @Flag() automatic?: boolean;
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
  @Id() topic!: Topic;
  @OneOf(PRIORITIES) priority!: Priority;
  @OneOf(TICKET_STATUSES) status!: TicketStatus;
  @Optional() @OneOf(TICKET_WAITS) waitsFor?: TicketWait;
}

export class CaseView {
  @Id() id!: string;
  @Id() customerId!: string;
  @OneOf(CASE_STATUSES) status!: CaseStatus;
  @Timestamp() openedAt!: string;
  @ListOf(MessageView) messages!: MessageView[];
  /** How many earlier messages a long case leaves out. `GET /v1/cases/{id}/messages` has them all. */
  @Optional() @Count(1) earlierMessages?: number;
  /** While a question is open: what it settles, and the ways to answer it. Free text answers it too. */
  @Optional() @OneOf(QUESTION_KINDS) asks?: QuestionKind;
  @Optional() @ListOf(Choice) choices?: Choice[];
  @Optional() @Nested(OfferView) offer?: OfferView | null;
  @ListOf(Refund) refunds!: Refund[];
  @ListOf(TicketSummary) tickets!: TicketSummary[];
}

export const messagesOf = ({ messages }: Case): MessageView[] =>
  messages.map(({ from, text = '[erased]', at, automatic }, i) => ({
    id: `msg_${i + 1}`,
    from,
    text,
    at,
    automatic,
  }));

export function newestMessagesOf(state: Case, bytes: number): Pick<CaseView, 'messages' | 'earlierMessages'> {
  const messages = firstThatFit(messagesOf(state).reverse(), bytes).reverse();
  const earlierMessages = state.messages.length - messages.length;
  return { messages, ...(earlierMessages > 0 && { earlierMessages }) };
}

export const viewOf = (state: Case): CaseView => viewWithin(MAX_CONVERSATION_BYTES, state);

/** For a list or an event stream, which send many views. */
export const shortViewOf = (state: Case): CaseView => viewWithin(MAX_PART_BYTES, state);

function viewWithin(messageBytes: number, state: Case): CaseView {
  const { id, customerId, openedAt } = state;
  const remedy = remedyAt(state, 'offered', 'consented', 'awaiting_return');
  return {
    id,
    customerId,
    status: statusOf(state),
    openedAt,
    ...newestMessagesOf(state, messageBytes),
    ...openQuestion(state),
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
      topic: topicOf(ticket),
      priority: priorityOf(ticket.topic),
      status: statusOfTicket(ticket),
      waitsFor: ticket.waitsFor,
    })),
  };
}
