import type { CaseView, MessageView } from '@redress/api';
import { MAX_CONVERSATION_BYTES, MAX_PART_BYTES, firstThatFit, priorityOf } from '@redress/contracts';
import { offersIn, refundOfferIn } from '../offers/offer-view';
import { statusOfTicket, topicOf } from '../tickets/ticket';
import { openQuestion, type Case } from './case';
import { statusOf } from './status';

export const messagesOf = ({ messages }: Case): MessageView[] =>
  messages.map(({ from, text = '[erased]', at, automatic, unverified }, i) => ({
    id: `msg_${i + 1}`,
    from,
    text,
    at,
    automatic,
    unverified,
  }));

export function newestMessagesOf(state: Case, bytes: number): Pick<CaseView, 'messages' | 'earlierMessages'> {
  const messages = firstThatFit(messagesOf(state).reverse(), bytes).reverse();
  const earlierMessages = state.messages.length - messages.length;
  return { messages, ...(earlierMessages > 0 && { earlierMessages }) };
}

export const viewOf = (state: Case): CaseView => viewWithin(MAX_CONVERSATION_BYTES, state);

/** A shorter view, for a list or an event stream, which send many views. */
export const shortViewOf = (state: Case): CaseView => viewWithin(MAX_PART_BYTES, state);

function viewWithin(messageBytes: number, state: Case): CaseView {
  const { id, customerId, openedAt } = state;
  return {
    id,
    customerId,
    status: statusOf(state),
    openedAt,
    ...newestMessagesOf(state, messageBytes),
    ...openQuestion(state),
    offer: refundOfferIn(state),
    offers: offersIn(state),
    refunds: [...state.refunds.values()],
    orderIds: [...state.orderIds],
    attachments: [...state.attachments],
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
