import {
  SOMETHING_ELSE,
  sameData,
  unitsOf,
  type Claim,
  type Order,
  type Question,
  type Reply,
} from '@redress/contracts';
import { wishOf } from '../playbook/wishes';
import type { CustomerMessage, AgentSession } from '../sessions/session';
import { itemChoices, orderChoices, wishChoices, type Asking } from './choices';
import { candidatesFor, settingOf } from '../playbook/draft';
import { isByItem } from '../playbook/subjects';
import { summariesOf } from './order-summaries';
import { topicChoices } from './topic-choices';

export type AskedQuestion = Question | 'what_is_wanted' | 'which_variant';

const MAX_REPEATS = 2;
/** Bounds a model that keeps asking a customer who keeps picking. */
const MAX_QUESTIONS = 12;

const aboutOf = ({ asks, template }: Reply): string => (asks === 'guess' ? 'topic' : (asks ?? template));

/** The limit is on asking the same thing again. A picked choice is progress, and starts the count anew. */
export function hasAskedEnough({ topicMessages }: AgentSession, next: Reply): boolean {
  const questionsIn = (messages: readonly CustomerMessage[]): Reply[] =>
    messages.flatMap(({ asked }) => asked ?? []);
  const sincePick = topicMessages.slice(
    Math.max(
      0,
      topicMessages.findLastIndex(({ picked }) => picked),
    ),
  );
  const asked = [...questionsIn(sincePick), next].map(aboutOf);
  return (
    asked.length - new Set(asked).size > MAX_REPEATS || questionsIn(topicMessages).length >= MAX_QUESTIONS
  );
}

/** Asks whether a claim is what the customer means, with the other topics beside it. */
export function confirmationOf(session: AgentSession, claim: Claim): Reply {
  const order = session.evidence.orders.find(({ id }) => id === claim.orderId);
  const items = claim.items ?? (isByItem(claim.reason) ? order && unitsOf(order.items) : undefined);
  const wants = wishOf(claim);
  const guess = order
    ? {
        reason: claim.reason,
        orderId: order.id,
        ...(items && { items }),
        ...(wants !== 'refund' && { wants }),
      }
    : { reason: claim.reason };
  const others = topicChoices(settingOf(session)).choices.filter((each) => !sameData(each, guess));
  return replyOf(session, 'what_is_wrong', { asks: 'guess', choices: [guess, ...others] });
}

/** Going on only shows the offer again. No choice approves it, so no answer to this question is consent. */
export const WHETHER_TO_GO_ON: Reply = {
  template: 'how_can_i_help',
  asks: 'wish',
  choices: [{ wants: 'refund' }, { topic: 'thanks', decision: 'decline' }, SOMETHING_ELSE],
  orders: [],
};

/** It carries the orders that its labels name, in the order of the choices. */
function replyOf(
  { evidence }: AgentSession,
  template: Question,
  { asks, choices }: Asking,
  about?: Order,
): Reply {
  const ids = new Set([
    ...choices.flatMap(({ orderId }) => orderId ?? []),
    ...(about && asks !== 'order' ? [about.id] : []),
  ]);
  const orders = [...ids].flatMap((id) => evidence.orders.filter((each) => each.id === id));
  const hasItemsChosen = (id: string): boolean =>
    choices.some(({ orderId, items }) => items && orderId === id);
  return { template, asks, choices, orders: summariesOf(orders, hasItemsChosen) };
}

/** The question with its choices. Its template is the one that a Customer service one release behind would ask. */
export function questionFor(session: AgentSession, question: AskedQuestion, named: readonly Order[]): Reply {
  const setting = settingOf(session);
  const orders = named.length > 0 ? named : candidatesFor(setting.draft, session);
  const [order, ...others] = orders;
  const reply = (template: Question, asking: Asking): Reply =>
    replyOf(session, template, asking, others.length === 0 ? order : undefined);
  if (question === 'what_is_wanted' || question === 'which_variant')
    return reply('how_can_i_help', wishChoices(setting));
  if (question === 'which_items' && order && others.length === 0)
    return reply(question, itemChoices(setting, order));
  if (question === 'which_items' || question === 'which_order')
    return reply('which_order', orderChoices(setting, orders));
  return reply(question, topicChoices(setting));
}
