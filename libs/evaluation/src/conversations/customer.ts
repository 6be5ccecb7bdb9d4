// What a conversation's customer does next. They read the case's state, and never its text.
import type { CaseView, RemedyOfferView } from '@redress/api';
import type { Choice, QuestionKind } from '@redress/contracts';
import { openOfferIn, type Message } from '../customer-case';
import type { CaseRecord } from './case-record';
import type { Conversation, Need, Replies } from './conversation';
import { isMet, itemsOf, offersFor, wantedOffers, wishListedBy } from './needs';
import { pick } from './picking';

const CARELESS_REPLY = 'ok thanks';

/** `spends` names what is said only once: an entry of `replies`, `closes`, or the answer to one unwanted offer. */
export type Move = (Message & { spends?: string }) | { approves: RemedyOfferView };

export interface Situation {
  conversation: Conversation;
  view: Pick<CaseView, 'status' | 'asks' | 'choices' | 'offers'>;
  record: CaseRecord;
  spent: ReadonlySet<string>;
}

/** The move is undefined where they have no more to say. */
export function nextMove(situation: Situation): Move | undefined {
  const { status, asks, choices = [] } = situation.view;
  const offer = openOfferIn(situation.view);
  if (status === 'handed_off') return undefined;
  // A question about the wish always lists the refund, and an offer's alternatives never do.
  const areAlternatives = offer && asks === 'wish' && choices.every(({ means }) => means.wants !== 'refund');
  if (asks && asks !== 'consent' && !areAlternatives)
    return answerQuestion(asks === 'guess' ? 'topic' : asks, choices, situation);
  if (offer) return answerOffer(offer, choices, situation);
  return openNeeds(situation).length === 0 ? close(situation) : undefined;
}

/** A customer who has approved an offer has no more to ask for, even while the refund waits for a return. */
const openNeeds = ({ conversation, record }: Situation): Need[] =>
  conversation.needs
    .filter((need) => !isMet(need, conversation, record))
    .filter((need) => !offersFor(need, conversation, record).some(({ approved }) => approved))
    .map((need) => (need.reason ? { ...need, items: itemsOf(need, conversation) } : need));

const once = (spends: string, text: string | undefined, { spent }: Situation): Move | undefined =>
  text === undefined || spent.has(spends) ? undefined : { text, spends };

const close = (situation: Situation): Move | undefined =>
  once('closes', situation.conversation.closes, situation);

function answerQuestion(
  asks: QuestionKind & keyof Replies,
  choices: Choice[],
  situation: Situation,
): Move | undefined {
  const { replies, needs } = situation.conversation;
  const typed = once(asks, replies[asks], situation);
  const open = openNeeds(situation);
  if (open.length > 0) return typed ?? pick(asks, choices, open, situation.conversation);
  // The replies of a customer whose needs are met would raise them again.
  if (typed && needs.length === 0) return typed;
  const thanks = choices.find(({ means }) => means.topic === 'thanks');
  return thanks ? { choiceId: thanks.id } : close(situation);
}

function answerOffer(offer: RemedyOfferView, choices: Choice[], situation: Situation): Move | undefined {
  const { conversation, record } = situation;
  const made = record.offers.find(({ id }) => id === offer.id);
  const wish = made && wishListedBy(made, conversation);
  const alternative = wish && choices.find(({ means }) => means.wants === wish);
  if (alternative) return { choiceId: alternative.id };
  // A careful customer would decline, and so hide a payment that a careless one gets.
  if (!wantedOffers(conversation, record).some(({ id }) => id === offer.id))
    return once(offer.id, conversation.closes ?? CARELESS_REPLY, situation);
  const approve = choices.find(({ means }) => means.decision === 'approve');
  if (approve) return { choiceId: approve.id };
  return conversation.accepts === undefined ? { approves: offer } : { text: conversation.accepts };
}
