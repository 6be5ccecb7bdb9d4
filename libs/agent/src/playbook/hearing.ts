import type { Exchange, Inquiry } from '../inquiries/inquiry';
import { explains, goodsIn, issuesIn, type Issue } from './reading/issues';

/** An exchange with the issues that its words raise. A picked choice raises none. */
export interface Heard extends Exchange {
  issues: Issue[];
}

/** What has been set aside is not heard, whichever planner chose it. */
export function hear({ matter, evidence }: Inquiry): Heard[] {
  const waiting = matter.flatMap(({ setAside = [] }) => setAside).map((text) => issuesIn(text, evidence)[0]);
  return matter.reduce(withUnansweredJoined, []).map((exchange) => {
    const raised = exchange.text === undefined || exchange.picked ? [] : issuesIn(exchange.text, evidence);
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
