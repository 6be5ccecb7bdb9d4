import {
  derivedId,
  offerOf,
  type Denial,
  type HandoffCause,
  type Meaning,
  type Offer,
  type ShopCause,
  type TicketWait,
  type Topic,
} from '@redress/contracts';
import { hasRefund, isByStaff, isUnderWay, openTickets, remedyAt, type Case } from '../cases/case';
import { isHandedOff } from '../cases/status';
import { say } from '../conversations/turns';
import type { CustomerEvent, TicketOpened } from '../events';
import { moved } from '../offers/stages';
import { render, type Phrase, type Wording } from '../templates/phrase';
import { handingOff, whyHandedOff } from '../wording/handoffs';
import { offerEnded } from '../wording/remedies';

const OUTCOMES_OF_AN_OFFER: readonly string[] = [
  'offer_declined',
  'consent_withdrawn',
  'exception_refused',
  'exception_expired',
] satisfies HandoffCause[];

type Details = Omit<TicketOpened, 'caseId' | 'ticketId'>;

/** Payments' news can overtake the offer, so a refund's may be missing. What is already being given is not why a person is needed. */
function defaultOffer({ remedies }: Case, refundId?: string): Offer | undefined {
  const remedy = [...remedies.values()].findLast(({ quote }) => !refundId || hasRefund(quote, refundId));
  return remedy && (refundId !== undefined || !isUnderWay(remedy)) ? offerOf(remedy.quote) : undefined;
}

export const nextTicketId = ({ id, tickets }: Case): string => derivedId('tkt', id, tickets.length);

export function openTicket(state: Case, details: Details): CustomerEvent {
  const [caseId, ticketId] = [state.id, nextTicketId(state)];
  return {
    type: 'TicketOpened',
    data: { caseId, ticketId, ...details, offer: details.offer ?? defaultOffer(state, details.refundId) },
  };
}

/** What a ticket is about, where that is not simply the case's last offer. */
export interface Subject {
  offer?: Offer;
  refundId?: string;
  waitsFor?: TicketWait;
  denial?: Denial;
  topic?: Topic;
  reading?: Meaning;
  /** A note from the planner, the shop or its warehouse, for staff. */
  note?: string;
}

interface Handoff extends Subject {
  /** What the customer is told, where the cause's own sentence would not be true. */
  why?: readonly Phrase[];
}

export const hasOpenTicket = (
  state: Case,
  cause: Details['cause'],
  { offer, refundId, topic, waitsFor }: Subject = {},
): boolean =>
  openTickets(state).some(
    (ticket) =>
      ticket.cause === cause &&
      (!topic || ticket.topic === topic) &&
      (!offer || ticket.offer?.id === offer.id) &&
      (!waitsFor || ticket.waitsFor === waitsFor) &&
      (!refundId || ticket.refundId === refundId),
  );

/** Gives the case to a person. An unanswered offer closes, so that a "yes" meant for them cannot approve it. */
export function handOff(
  state: Case,
  cause: HandoffCause | ShopCause,
  { note, why, ...about }: Handoff = {},
): CustomerEvent[] {
  const { refundId, denial } = about;
  if (hasOpenTicket(state, cause, about)) return [];
  // Every denial offers a person, who needs to know what was denied.
  const contested = cause === 'customer_asked' ? state.denial : undefined;
  // Staff get a ticket for each refund of a split payment, and the customer hears of it once.
  const isTold = refundId !== undefined && hasOpenTicket(state, cause);
  const personal = note ? { note } : undefined;
  const reasons = why ?? [whyHandedOff(cause, about)];
  const open = remedyAt(state, 'offered');
  const setAside = open && cause !== 'offer_declined' ? [offerEnded('set_aside', open.quote)] : [];
  // Whoever holds the case sees on their ticket what became of an offer that they made.
  if (
    isHandedOff(state) &&
    OUTCOMES_OF_AN_OFFER.includes(cause) &&
    about.offer &&
    isByStaff(state, about.offer)
  )
    return state.remedies.get(about.offer.id)?.wasShown ? [say(state, ...reasons)] : [];
  return [
    ...closeOpenOffer(state),
    openTicket(state, { kind: 'handoff', cause, ...about, denial: denial ?? contested, personal }),
    ...(isTold ? [] : [say(state, ...handingOff(cause, about, [...reasons, ...setAside]))]),
  ];
}

/** In shadow mode a person gets the case with the reply as a draft, and the customer is sent nothing. */
export function keepAsDraft(state: Case, wording: Wording, { note, ...about }: Subject): CustomerEvent[] {
  const { text } = render(state.templates, wording);
  return [
    ...closeOpenOffer(state),
    openTicket(state, { kind: 'handoff', cause: 'shadow_mode', ...about, personal: { text, note } }),
  ];
}

function closeOpenOffer(state: Case): CustomerEvent[] {
  const open = remedyAt(state, 'offered');
  return open ? [moved(state, open, 'closed', 'set_aside')] : [];
}
