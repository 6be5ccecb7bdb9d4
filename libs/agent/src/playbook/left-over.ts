// The issues that an answer does not deal with. They are set aside, whichever planner answers.
import type { Meaning } from '@redress/contracts';
import type { AgentSession, Evidence } from '../sessions/session';
import { likeliestIn } from './guessing/guesses';
import { isAlike, parseTopic } from './parsing';
import { isRequest, sentencesOf } from './reading/clauses';
import { areRelated, explains, issueOf, issuesIn, mayOverlap, type Issue } from './reading/issues';
import type { Subject } from './reading/phrases';
import { subjectOf } from './subjects';

/** Words to come back to. An excerpt may mean something else in its place, so it is asked about and never claimed. */
export interface LeftOver {
  text: string;
  isExcerpt?: boolean;
}

/** The score from which the classifier alone makes a clause worth coming back to. */
const LIKELY = 0.5;
/** The classifier reads these into any wish for money back. */
const AROUND_A_CLAIM = ['refund_status', 'return_policy', 'return_address', 'billing'];

/** What already has to wait, or came before a correction, is not set aside. */
export function leftOver(session: AgentSession, answer: Meaning): LeftOver[] {
  const { backlog, evidence } = session;
  const messages = parseTopic(session).filter(({ deferred }) => !deferred);
  const raised = messages.flatMap(({ issues }) => issues);
  // A clause that stands alone, with one subject, is what the answer is about.
  const [clause, ...more] = raised.flatMap(({ clauses }) => clauses);
  if (more.length === 0 && !clause?.subjects[1] && !clause?.tags.includes('also')) return [];
  const corrected = raised.findLastIndex(({ tags }) => tags.includes('correction'));
  const waiting = backlog.map(({ text }) => issuesIn(text, evidence)[0]);
  const open = raised
    .filter((_, at) => at >= corrected)
    .filter((issue, at, all) => ![...waiting, ...all.slice(0, at)].some((each) => isAlike(each, issue)));
  // An issue is claimed later only if it stood beside others in a message that was wholly accounted for.
  const listed = messages.flatMap(({ issues }) =>
    issues[1] && issues.every(({ isPlain }) => isPlain) ? issues : [],
  );
  const left = open.filter((issue) => listed.includes(issue) && !isDealtWithBy(answer, issue));
  const sentences = open.flatMap((issue) =>
    listed.includes(issue) ? [] : excerptOf(issue, answer, evidence),
  );
  const excerpt = sentences.length > 0 ? [{ text: sentences.join(' '), isExcerpt: true }] : [];
  return [...left.map(({ text }) => ({ text })), ...excerpt];
}

/** The issue's sentences that hold another subject, another order or a further request. Each is worth a question. */
function excerptOf({ text, clauses }: Issue, answer: Meaning, { orders }: Evidence): string[] {
  const raising = clauses.filter((clause, at) => {
    const { subjects, tags } = clause;
    const part = issueOf([clause], orders);
    const isOther = (subject: Subject): boolean => !isDealtWithBy(answer, { ...part, subjects: [subject] });
    if (subjects[0]) return subjects.some(isOther);
    if (tags.includes('fine')) return false;
    const likeliest = likeliestIn(clause.text, LIKELY);
    const guess = likeliest === 'thanks' ? undefined : likeliest;
    const isAsked = isRequest(clause);
    // What else came is only told in passing.
    if (tags.includes('got') && !isAsked && !guess) return false;
    if (!isDealtWithBy(answer, { ...part, goods: [] })) return true;
    if (!isAsked || tags.includes('refund')) return false;
    if (tags.includes('also') || clauses[at - 1]?.tags.join() === 'also') return true;
    return guess !== undefined && isOther(guess) && !(answer.reason && AROUND_A_CLAIM.includes(guess));
  });
  const sentences = sentencesOf(text).map((sentence) => sentence.trim());
  return sentences.filter((sentence) => raising.some((clause) => sentence.includes(clause.text.trim())));
}

/** The issue is about the answer's order and goods, and its subject is related, since a model may read it otherwise. */
export function isDealtWithBy({ orderId, items = [], ...answer }: Meaning, issue: Issue): boolean {
  const [subject, raised] = [subjectOf(answer), issue.subjects[0]];
  if (subject === 'DUPLICATE_CHARGE' || raised === 'DUPLICATE_CHARGE')
    return !raised || (subject !== undefined && explains(subject, raised));
  const isRelated = !subject || !raised || areRelated(subject, raised);
  const skusOf = (goods: readonly { sku: string }[]): string[] => goods.map(({ sku }) => sku);
  const isSameOrder = !orderId || issue.orders.length === 0 || issue.orders.some(({ id }) => id === orderId);
  return isRelated && isSameOrder && mayOverlap(skusOf(items), skusOf(issue.goods));
}
