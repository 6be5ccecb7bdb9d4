// The issues that an answer does not deal with. They are set aside, whichever planner answers.
import type { Meaning } from '@redress/contracts';
import type { AgentSession, Evidence } from '../sessions/session';
import { likeliestIn } from './guessing/guesses';
import { isAlike, parseTopic } from './parsing';
import { clausesOf, isRequest, sentencesOf } from './reading/clauses';
import { areRelated, explains, issuesIn, mayOverlap, type Issue } from './reading/issues';
import { isForStaff, subjectOf } from './subjects';

/** Words to come back to. An excerpt may mean something else in its place, so it is asked about and never claimed. */
export interface LeftOver {
  text: string;
  isExcerpt?: boolean;
}

/** The score from which the classifier alone makes a request worth coming back to. */
const LIKELY = 0.5;

/** What already has to wait, or came before a correction, is not set aside. */
export function leftOver(session: AgentSession, answer: Meaning): LeftOver[] {
  const { backlog, evidence } = session;
  const messages = parseTopic(session).filter(({ deferred }) => !deferred);
  const raised = messages.flatMap(({ issues }) => issues);
  // A clause that stands alone, with one subject, is what the answer is about.
  const [clause, ...more] = raised.flatMap(({ clauses }) => clauses);
  if (more.length === 0 && !clause?.subjects[1] && !clause?.tags.includes('also')) return [];
  const corrected = raised.findLastIndex(({ tags }) => tags.includes('correction'));
  const plainLists = messages.filter(
    ({ issues }) => issues.length > 1 && issues.every(({ isPlain }) => isPlain),
  );
  const waiting = backlog.map(({ text }) => issuesIn(text, evidence)[0]);
  return raised
    .filter((_, at) => at >= corrected)
    .filter((issue, at, all) => ![...waiting, ...all.slice(0, at)].some((each) => isAlike(each, issue)))
    .flatMap((issue) => {
      const isExcerpt = !plainLists.some(({ issues }) => issues.includes(issue));
      if (!isExcerpt) return isDealtWithBy(answer, issue) ? [] : { text: issue.text };
      const sentences = sentencesOf(issue.text).filter((each) => mayRaiseMore(each, answer, evidence));
      return sentences.length > 0 ? { text: sentences.join('').trim(), isExcerpt } : [];
    });
}

/** Another subject, another order, or a further request, is worth a question. */
function mayRaiseMore(sentence: string, answer: Meaning, evidence: Evidence): boolean {
  const parts = clausesOf(sentence, evidence).map(({ text }) => issuesIn(text, evidence)[0]);
  return parts.some((part) => {
    const { subjects, tags, clauses } = part;
    if (subjects.length > 0)
      return subjects.some((each) => !isDealtWithBy(answer, { ...part, subjects: [each] }));
    // What else came, or is fine, is only told in passing.
    if (tags.includes('got') || tags.includes('fine')) return false;
    if (!isDealtWithBy(answer, { ...part, goods: [] })) return true;
    if (tags.includes('refund') || !clauses.some(isRequest)) return false;
    return parts[0]?.tags.includes('also') === true || isForStaff(likeliestIn(part.text, LIKELY));
  });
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
