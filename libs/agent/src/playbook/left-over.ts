// What an answer does not deal with. It is set aside and asked about afterwards, whichever planner answers.
import type { Meaning } from '@redress/contracts';
import type { AgentSession } from '../sessions/session';
import { likeliestIn } from './guessing/guesses';
import { parseTopic } from './parsing';
import { has, isRequest, sentencesOf, textOf, type Clause } from './reading/clauses';
import { areRelated, mayOverlap, passageIn, passageOf, type Passage } from './reading/passages';
import { subjectOf } from './subjects';

/** The score from which the classifier alone makes a clause worth coming back to. */
const LIKELY = 0.5;
/** The classifier reads these into any wish for money back. */
const AROUND_A_CLAIM = ['refund_status', 'return_policy', 'return_address', 'billing'];

export const sharesWords = (one: string, other: string): boolean =>
  one.includes(other.trim()) || other.includes(one.trim());

/** The sentences that raise something more, less the clauses that are dealt with. A correction voids those before it. */
export function leftOver(session: AgentSession, answer: Meaning): string | undefined {
  const { backlog, evidence } = session;
  const messages = parseTopic(session).toReversed();
  const [only, ...more] = messages.flatMap(({ said }) => said.clauses);
  // A clause that stands alone, with one subject, is what the answer is about.
  if (!only || (more.length === 0 && only.subjects.length <= 1 && !has(only, 'also'))) return undefined;
  const sentences = messages.flatMap(({ said }) =>
    sentencesOf(said.text).map((each) => passageIn(each, evidence)),
  );
  const corrected = sentences.findLastIndex((sentence) => has(sentence, 'correction'));
  const left = sentences.slice(Math.max(corrected, 0)).flatMap((sentence) => {
    const isOpen = (clause: Clause): boolean =>
      !backlog.some(({ text }) => sharesWords(text, clause.text)) &&
      raisesMore(passageOf([clause], evidence.orders), sentence, answer);
    const kept = sentence.clauses.filter((clause) => clause.subjects.length === 0 || isOpen(clause));
    return kept.some(isOpen) ? textOf(kept).trim() : [];
  });
  // Words that were set aside are not set aside again whole, so that each round leaves less.
  const isUnchanged = messages[0]?.deferred && left.join('\n') === messages[0].text;
  return left.length > 0 && !isUnchanged ? left.join('\n') : undefined;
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
  const [ours = [], theirs = []] = [items, said.goods].map((goods) => goods.map(({ sku }) => sku));
  const isSameOrder = !orderId || said.orders.length === 0 || said.orders.some(({ id }) => id === orderId);
  return (
    said.subjects.every((each) => !subject || areRelated(subject, each)) &&
    isSameOrder &&
    mayOverlap(ours, theirs)
  );
}
