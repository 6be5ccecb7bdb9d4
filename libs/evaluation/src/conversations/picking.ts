// Which of a question's choices a truthful customer takes.
import {
  TOPIC_OF_REASON,
  isStaffTopic,
  sameData,
  type Choice,
  type ChosenItem,
  type Meaning,
  type QuestionKind,
} from '@redress/contracts';
import type { Message } from '../customer-case';
import type { Conversation, Need } from './conversation';
import { claimDescribedBy, followsFrom } from './described-needs';
import { wishOf } from './needs';

/**
 * The most specific choice that is entirely true of a need, or else the numbers to type, or else the last choice.
 * Each need for a remedy must list its items. Of equally specific choices, the earlier need's is taken.
 */
export function pick(
  asks: QuestionKind,
  choices: Choice[],
  needs: Need[],
  conversation: Conversation,
): Message | undefined {
  const [best] = needs
    .flatMap((need) => choices.filter(({ means }) => isTrueOf(means, need, conversation)))
    .toSorted((a, b) => specificityOf(b.means) - specificityOf(a.means));
  if (best) return { choiceId: best.id };
  const [text] = needs.flatMap((need) => typedFor(asks, choices, need) ?? []);
  if (text !== undefined) return { text };
  const last = choices.at(-1);
  return last && { choiceId: last.id };
}

/** Someone who was hurt says so before anything else. */
const specificityOf = ({ topic, reason, orderId, wants, items }: Meaning): number =>
  [topic, topic === 'harm', reason, orderId, wants, items, items?.find(({ quantity }) => quantity)].filter(
    Boolean,
  ).length;

function isTrueOf(means: Meaning, need: Need, conversation: Conversation): boolean {
  if (means.topic === 'harm') return need.urgent === true;
  if (need.person !== undefined) {
    const described = claimDescribedBy(need, conversation);
    if (described) return followsFrom(described, means);
    // Somebody who lacks a part says that something was missing, but names no whole item.
    return (
      isStaffTopic(means.topic) ||
      (means.reason === 'MISSING_ITEM' && !means.items && need.person.includes('missing'))
    );
  }
  if (need.answer) return asksFor(means, need);
  const { items } = means;
  const hasRightItems =
    !items || (items.length === need.items?.length && items.every((item) => isNeeded(item, need)));
  return specificityOf(means) > 0 && fitsClaim(means, need) && hasRightItems;
}

function asksFor({ topic, orderId, reason, items, wants }: Meaning, need: Need): boolean {
  if (reason || items || wants) return false;
  if (topic === undefined) return orderId !== undefined && orderId === need.orderId;
  return topic === need.answer && (!orderId || !need.orderId || orderId === need.orderId);
}

/** Whether all but a choice's items are true of a need for a remedy. */
function fitsClaim({ topic, reason, orderId, wants, exchangeFor }: Meaning, need: Need): boolean {
  return (
    need.reason !== undefined &&
    (topic === undefined || (topic === TOPIC_OF_REASON[need.reason] && !isStaffTopic(topic))) &&
    (reason ?? need.reason) === need.reason &&
    (orderId ?? need.orderId) === need.orderId &&
    (wants ?? wishOf(need)) === wishOf(need) &&
    (!exchangeFor || sameData(exchangeFor, need.exchangeFor))
  );
}

const isNeeded = ({ sku, quantity }: ChosenItem, { items = [] }: Need): boolean =>
  items.some((item) => item.sku === sku && (quantity ?? item.quantity) === item.quantity);

function typedFor(asks: QuestionKind, choices: Choice[], need: Need): string | undefined {
  const named = choices.map(({ means }) => (fitsClaim(means, need) ? (means.items ?? []) : []));
  if (asks === 'items') return numbersOfItems(named, need);
  return asks === 'quantity' ? quantityAsked(named.flat(), need) : undefined;
}

/** An answer such as "1 and 3". `named` holds each choice's items. */
function numbersOfItems(named: ChosenItem[][], need: Need): string | undefined {
  const numbers = named.flatMap(([item, ...others], i) =>
    item && others.length === 0 && isNeeded(item, need) ? i + 1 : [],
  );
  return numbers.length > 1 && numbers.length === need.items?.length ? numbers.join(' and ') : undefined;
}

/** The question is about the item whose quantity differs between the choices. */
function quantityAsked(named: ChosenItem[], { items = [] }: Need): string | undefined {
  const asked = named.find(({ sku, quantity }) =>
    named.some((other) => other.sku === sku && other.quantity !== quantity),
  );
  return items.find(({ sku }) => sku === asked?.sku)?.quantity.toString();
}
