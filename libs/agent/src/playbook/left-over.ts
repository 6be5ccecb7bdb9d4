// What an answer does not deal with. It is set aside and asked about afterwards, whichever planner answers.
import type { Meaning } from '@redress/contracts';
import type { AgentSession, Evidence } from '../sessions/session';
import { likeliestIn } from './guessing/guesses';
import { parseTopic } from './parsing';
import { NOT_COME, has, isRequest, sentencesOf, textOf, type Clause } from './reading/clauses';
import { explains, mayOverlap, passageIn, passageOf, type Passage } from './reading/passages';
import type { Subject } from './reading/phrases';
import { subjectOf } from './subjects';

/** The score from which the classifier alone makes a clause worth coming back to. */
const LIKELY = 0.5;
/** The classifier reads these into any wish for money back. */
const AROUND_A_CLAIM = ['refund_status', 'return_policy', 'return_address', 'billing'];

/** The words that wait hold the clause, or are the part of it that has its subject. */
export const covers = (waiting: string, { text }: Clause, evidence: Evidence): boolean =>
  waiting.includes(text.trim()) ||
  (text.includes(waiting) && passageIn(waiting, evidence).subjects.length > 0);

/** The sentences that raise something more, less the clauses that are dealt with. */
export function leftOver(session: AgentSession, answer: Meaning): string | undefined {
  const { backlog, evidence } = session;
  const oldestFirst = parseTopic(session).toReversed();
  const clauses = oldestFirst.flatMap(({ said }) => said.clauses);
  // A clause that stands alone, with one subject, is what the answer is about.
  if (clauses.length === 1 && clauses.every((each) => !each.subjects[1] && !has(each, 'also')))
    return undefined;
  const isCorrected = clauses.some((clause) => has(clause, 'correction'));
  const left = oldestFirst.flatMap(({ said, deferred }) =>
    sentencesOf(said.text).flatMap((text) => {
      const sentence = passageIn(text, evidence);
      const isOpen = (clause: Clause): boolean => {
        // What has no subject is asked about only once, and a correction voids the same trouble with other goods.
        if ((deferred && !clause.subjects[0]) || (isCorrected && clause.subjects[0] === subjectOf(answer)))
          return false;
        const waits = backlog.some((each) => covers(each.text, clause, evidence));
        return !waits && raisesMore(passageOf([clause], evidence.orders), sentence, answer);
      };
      const kept = sentence.clauses.filter((clause) => clause.subjects.length === 0 || isOpen(clause));
      return kept.some(isOpen) ? textOf(kept).trim() : [];
    }),
  );
  return left.length > 0 ? left.join('\n') : undefined;
}

/** The clause holds another subject, another order or a further request. */
function raisesMore(clause: Passage, sentence: Passage, answer: Meaning): boolean {
  if (clause.subjects.length > 0) return !isDealtWithBy(answer, clause);
  if (!isDealtWithBy(answer, { ...clause, goods: [] })) return true;
  if (!clause.clauses.some(isRequest) || has(clause, 'refund', 'fine')) return false;
  const guess = likeliestIn(clause.text, LIKELY);
  const isAside = !guess || guess === 'thanks' || (answer.reason && AROUND_A_CLAIM.includes(guess));
  return has(sentence, 'also') || (!isAside && !isDealtWithBy(answer, { ...clause, subjects: [guess] }));
}

/** The words are about the answer's order and goods, and their subjects are related, since a model may read them otherwise. */
export function isDealtWithBy({ orderId, items = [], ...answer }: Meaning, said: Passage): boolean {
  const subject = subjectOf(answer);
  // A report on a parcel answers "it has not come", and not "cancel it".
  const isAnswered = (raised: Subject): boolean =>
    !subject ||
    explains(subject, raised) ||
    (explains(raised, subject) && (answer.reason !== undefined || NOT_COME.includes(raised)));
  const [ours = [], theirs = []] = [items, said.goods].map((goods) => goods.map(({ sku }) => sku));
  const isSameOrder = !orderId || said.orders.length === 0 || said.orders.some(({ id }) => id === orderId);
  return said.subjects.every(isAnswered) && isSameOrder && mayOverlap(ours, theirs);
}
