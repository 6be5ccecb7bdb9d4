import { MAX_TEXT_LENGTH } from '@redress/contracts';
import type { Exchange, Inquiry } from '../inquiries/inquiry';
import { explains, goodsIn, issuesIn, type Issue } from './reading/issues';

/** An exchange with the issues that its words raise. A picked choice raises none. */
export interface Heard extends Exchange {
  issues: Issue[];
}

/** Of messages that came with no answer between them. A person reads more than this. */
export const MAX_READ = 2 * MAX_TEXT_LENGTH;

/** What has been set aside is not heard, whichever planner chose it. */
export function hear({ matter, evidence }: Inquiry): Heard[] {
  const waiting = matter.flatMap(({ setAside = [] }) => setAside).map((text) => issuesIn(text, evidence)[0]);
  return matter
    .reduce(withUnansweredJoined, [])
    .map(withOrderNumbered)
    .map((exchange) => {
      const { text, picked } = exchange;
      const raised = text === undefined || picked ? [] : issuesIn(text.slice(-MAX_READ), evidence);
      return { ...exchange, issues: raised.filter((issue) => !waiting.some((each) => isAlike(each, issue))) };
    });
}

/** The newest first, since people correct themselves. */
export const issuesOf = (matter: readonly Heard[]): Issue[] =>
  matter.toReversed().flatMap(({ issues }) => issues);

/** Two messages with no answer between them are read as one, so that the second does not hide the first. */
function withUnansweredJoined(joined: Exchange[], next: Exchange): Exchange[] {
  const last = joined.at(-1);
  if (last?.text === undefined || next.text === undefined) return [...joined, next];
  if ((last.asked ?? last.picked ?? next.picked) !== undefined) return [...joined, next];
  return joined.with(-1, { ...next, complaint: last.complaint, text: `${last.text}\n${next.text}` });
}

/** A Customer service one release behind numbers the orders, and passes the typed number on as text. */
function withOrderNumbered(exchange: Exchange, at: number, all: readonly Exchange[]): Exchange {
  const { template, orders } = all[at - 1]?.asked ?? {};
  const order =
    template === 'which_order' &&
    !exchange.picked &&
    orders?.[parseInt(/^\s*\d+\W*$/.exec(exchange.text ?? '')?.[0] ?? '') - 1];
  return order ? { ...exchange, picked: { orderId: order.id } } : exchange;
}

/** The same trouble with the same goods, in any words. A model may quote only the goods, or only the trouble. */
export function isAlike(one: Issue, other: Issue): boolean {
  const [[subject], [next]] = [one.subjects, other.subjects];
  if (one.text === other.text) return true;
  if (subject === 'DUPLICATE_CHARGE' || next === 'DUPLICATE_CHARGE') return subject === next;
  const [these, those] = [goodsIn(one.clauses), goodsIn(other.clauses)];
  const isSameGoods =
    these.every((item) => those.includes(item)) && those.every((item) => these.includes(item));
  if (!subject || !next) return isSameGoods && these.length > 0;
  return isSameGoods && (explains(subject, next) || explains(next, subject));
}
