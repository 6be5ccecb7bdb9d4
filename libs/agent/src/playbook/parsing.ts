import { MAX_TEXT_LENGTH, type QuestionKind } from '@redress/contracts';
import type { CustomerMessage, AgentSession } from '../sessions/session';
import { areRelated, issuesIn, mayOverlap, type Issue } from './reading/issues';

/** A message with the issues that its words raise. A picked choice raises none. */
export interface ParsedMessage extends CustomerMessage {
  issues: Issue[];
  /** The question that came before the message. */
  answers?: QuestionKind;
}

/** The most that is read of messages that came with no answer between them. A person reads more than this. */
export const MAX_READ = 2 * MAX_TEXT_LENGTH;

/** What has been set aside is left out, whichever planner chose it. */
export function parseTopic({ topicMessages, evidence }: AgentSession): ParsedMessage[] {
  const setAside = topicMessages.flatMap((message) => message.setAside ?? []);
  const waiting = setAside.map((text) => issuesIn(text, evidence)[0]);
  const messages = topicMessages.reduce(withUnansweredJoined, []).map(withOrderNumbered);
  return messages.map((message, at) => {
    const { text, picked } = message;
    const raised = text === undefined || picked ? [] : issuesIn(text.slice(-MAX_READ), evidence);
    const issues = raised.filter((issue) => !waiting.some((each) => isAlike(each, issue)));
    return { ...message, issues, answers: messages[at - 1]?.asked?.asks };
  });
}

/** The newest first, since people correct themselves. */
export const issuesOf = (messages: readonly ParsedMessage[]): Issue[] =>
  messages.toReversed().flatMap(({ issues }) => issues);

/** Two messages with no answer between them are read as one, so that the second does not hide the first. */
function withUnansweredJoined(joined: CustomerMessage[], next: CustomerMessage): CustomerMessage[] {
  const last = joined.at(-1);
  if (last?.text === undefined || next.text === undefined) return [...joined, next];
  if ((last.asked ?? last.picked ?? next.picked) !== undefined) return [...joined, next];
  // Joined to other words, an excerpt would be read as something that the customer has just said.
  if (last.isExcerpt) return [...joined, next];
  return joined.with(-1, { ...next, complaint: last.complaint, text: `${last.text}\n${next.text}` });
}

/** A Customer service one release behind numbers the orders, and passes the typed number on as text. */
function withOrderNumbered(message: CustomerMessage, at: number, all: CustomerMessage[]): CustomerMessage {
  const { template, orders } = all[at - 1]?.asked ?? {};
  const [, number] = /^\s*(\d+)\W*$/.exec(message.text ?? '') ?? [];
  const order = template === 'which_order' && !message.picked && orders?.[Number(number) - 1];
  return order ? { ...message, picked: { orderId: order.id } } : message;
}

/** The same trouble with the same goods, in any words. A model may quote only the goods, or only the trouble. */
export function isAlike(one: Issue, other: Issue): boolean {
  const [[subject], [next]] = [one.subjects, other.subjects];
  if (one.text === other.text) return true;
  if (subject === 'DUPLICATE_CHARGE' || next === 'DUPLICATE_CHARGE') return subject === next;
  if (!mayOverlap(one.orders, other.orders)) return false;
  const isSameGoods =
    one.goods.length === other.goods.length && one.goods.every((item) => other.goods.includes(item));
  return isSameGoods && (subject && next ? areRelated(subject, next) : one.goods.length > 0);
}
