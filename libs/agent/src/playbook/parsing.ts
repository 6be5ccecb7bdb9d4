import { MAX_TEXT_LENGTH, type QuestionKind } from '@redress/contracts';
import type { CustomerMessage, AgentSession } from '../sessions/session';
import { passageIn, type Passage } from './reading/passages';

export interface ParsedMessage extends CustomerMessage {
  /** What its words say. A picked choice says nothing. */
  said: Passage;
  /** The question that came before the message. */
  answers?: QuestionKind;
}

/** The most that is read of messages that came with no answer between them. A person reads more than this. */
export const MAX_READ = 2 * MAX_TEXT_LENGTH;

/** The topic's messages, the newest first, since people correct themselves. */
export function parseTopic({ topicMessages, evidence }: AgentSession): [ParsedMessage, ...ParsedMessage[]] {
  const messages = topicMessages.reduce(withUnansweredJoined, []).map(withOrderNumbered);
  const parsed = messages.map(({ text = '', picked }, at) => ({
    ...messages[at],
    said: passageIn(picked ? '' : text.slice(-MAX_READ), evidence),
    answers: messages[at - 1]?.asked?.asks,
  }));
  const [last = { said: passageIn('', evidence) }, ...before] = parsed.toReversed();
  return [last, ...before];
}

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
