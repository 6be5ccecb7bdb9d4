// The issues that an answer does not deal with. They are set aside, whichever planner answers.
import type { Meaning } from '@redress/contracts';
import type { AgentSession, Evidence } from '../sessions/session';
import { likeliestIn } from './guessing/guesses';
import { isAlike, parseTopic } from './parsing';
import { clausesOf, isRequest, sentencesOf, type Clause } from './reading/clauses';
import { issuesIn, mayOverlap, type Issue } from './reading/issues';
import { areRelated, explains } from './reading/meanings';
import { subjectOf } from './subjects';

/** Words to come back to. An excerpt may mean something else in its place, so it is asked about and never claimed. */
export interface LeftOver {
  text: string;
  isExcerpt?: boolean;
}

/** The score from which the classifier alone makes a sentence worth coming back to. */
const LIKELY = 0.5;
/** The classifier reads these into any wish for money back. */
const AROUND_A_CLAIM = ['CHANGED_MIND', 'refund_status', 'return_policy', 'return_address', 'billing'];

/** What already had to wait, or was corrected, is never set aside. */
export function leftOver(session: AgentSession, answer: Meaning): LeftOver[] {
  const { backlog, evidence } = session;
  const raised = parseTopic(session).flatMap((message) => (message.deferred ? [] : message.issues));
  const corrected = raised.findLastIndex(({ tags }) => tags.includes('correction'));
  const issues = raised.slice(Math.max(0, corrected));
  const waiting = backlog.map(({ text }) => issuesIn(text, evidence)[0]);
  const isPlain = issues.every((issue) => issue.isPlain);
  // What stands alone is what the answer is about.
  if ((isPlain ? issues : issues.flatMap(({ clauses }) => clauses)).length <= 1) return [];
  if (isPlain)
    return issues
      .filter((issue) => issue.subjects.length > 0 && !isDealtWithBy(answer, issue))
      .filter((issue, at, all) => ![...waiting, ...all.slice(0, at)].some((each) => isAlike(each, issue)))
      .map(({ text }) => ({ text }));
  const raisesMore = (sentence: string): boolean =>
    clausesOf(sentence, evidence).some((clause) => mayRaiseMore(clause, answer, evidence));
  const sentences = issues.flatMap(({ text }) => sentencesOf(text)).filter(raisesMore);
  const text = sentences.map((sentence) => sentence.trim()).join(' ');
  return text ? [{ text, isExcerpt: true }] : [];
}

/** A clause of a message that was not accounted for. Any sign of another topic is worth a question. */
function mayRaiseMore(clause: Clause, answer: Meaning, evidence: Evidence): boolean {
  const [issue] = issuesIn(clause.text, evidence);
  if (issue.subjects.length > 0) return !isDealtWithBy(answer, issue);
  if (!isRequest(clause) || issue.tags.includes('refund')) return false;
  const guess = likeliestIn(clause.text, LIKELY);
  const subjects = guess && guess !== 'thanks' && !AROUND_A_CLAIM.includes(guess) ? [guess] : [];
  return issue.tags.includes('also') || !isDealtWithBy(answer, { ...issue, subjects, goods: [] });
}

/** A model may read another reason into the same words, so goods that are named decide before the subject does. */
export function isDealtWithBy({ orderId, items = [], ...answer }: Meaning, issue: Issue): boolean {
  const [subject, raised] = [subjectOf(answer), issue.subjects[0]];
  if (subject === 'DUPLICATE_CHARGE' || raised === 'DUPLICATE_CHARGE')
    return !raised || (subject !== undefined && explains(subject, raised));
  const isRelated = !subject || !raised || areRelated(subject, raised);
  const skusOf = (goods: readonly { sku: string }[]): string[] => goods.map(({ sku }) => sku);
  const isSameOrder = !orderId || issue.orders.length === 0 || issue.orders.some(({ id }) => id === orderId);
  return isRelated && isSameOrder && mayOverlap(skusOf(items), skusOf(issue.goods));
}
