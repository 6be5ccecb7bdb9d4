import {
  OneOf,
  TOPICS,
  Text,
  type HandoffCause,
  type HandoffRequested,
  type Topic,
} from '@redress/contracts';
import { IsOptional } from 'class-validator';
import { outgoing, thisTurn, type AgentSession } from '../sessions/session';
import { settingOf } from '../playbook/draft';
import { readingOf } from '../playbook/guessing/best-guess';
import { topicOf } from '../playbook/subjects';
import { Explained } from './explained';
import { hasProvenDuplicate } from './objections';
import { sentencesQuoted } from './quotations';
import { done, tool, type CallContext, type ToolOutcome } from './tool';

const TICKET_CAUSES = [
  'customer_asked',
  'wants_replacement',
  'offer_declined',
  'needs_review',
  'not_understood',
  'no_orders',
] satisfies HandoffCause[];

class TicketRequest extends Explained {
  @IsOptional() @OneOf(TICKET_CAUSES) cause?: HandoffCause;
  @IsOptional() @OneOf(TOPICS) topic?: Topic;
  /** A note for staff. */
  @IsOptional() @Text(1000, { blank: true }) note?: string;
  /** The words in which the customer asked, for `customer_asked`. */
  @IsOptional() @Text(1000, { blank: true }) words?: string;
}

const MENTIONS_PERSON =
  /\b((some|any)(one|body)|\w*persons?|people|humans?|agents?|staff|managers?|team|(call|speak|talk)\w*|(tele)?phone|(chat|ro)?bots?)\b/i;

/** The cause picks what the customer is told, so it must be one that the turn bears out. */
function causeOf(
  session: AgentSession,
  { cause = 'needs_review', words = '' }: TicketRequest,
  { planner }: CallContext,
): HandoffCause {
  const { turn, evidence } = session;
  const isBorneOut: Partial<Record<HandoffCause, boolean>> = {
    customer_asked: MENTIONS_PERSON.test(sentencesQuoted(session, words) ?? ''),
    offer_declined: turn.openOffer !== undefined,
    no_orders: evidence.orders.length === 0,
  };
  return planner === 'playbook' || (isBorneOut[cause] ?? true) ? cause : 'needs_review';
}

export function handOff(session: AgentSession, request: TicketRequest, context: CallContext): ToolOutcome {
  const { rulings } = session.turn;
  const { claim, denial } = rulings.at(-1) ?? {};
  const reading = readingOf(settingOf(session));
  const note = [request.note, request.rationale].find((text) => text?.trim());
  const data: HandoffRequested = {
    ...outgoing(session),
    cause: causeOf(session, request, context),
    denial,
    topic: request.topic ?? topicOf(denial ? claim : reading),
    reading,
    personal: note === undefined ? undefined : { text: note },
  };
  // A duplicate charge is paid back with no consent, and a model cannot keep it from Policy by handing off.
  const isOwed = context.planner !== 'playbook' && !data.draft && hasProvenDuplicate(session);
  if (!isOwed) return done({ type: 'HandoffRequested', data });
  return done(
    { type: 'HandoffPostponed', data: { ...data, cause: 'needs_review', denial: undefined } },
    { type: 'PlaybookTookOver', data: { ...thisTurn(session), cause: 'duplicate_on_record' } },
  );
}

export const HANDOFF_TOOLS = {
  create_ticket: tool(
    'Hands the case to a person, which is always allowed. Give a topic, and a note for staff. Ends the turn.',
    TicketRequest,
    handOff,
  ),
};
