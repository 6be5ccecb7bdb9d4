// What an answer does not deal with. It is set aside and asked about afterwards, whichever planner answers.
import type { Meaning, Order } from '@redress/contracts';
import type { AgentSession, Evidence } from '../sessions/session';
import { likeliestIn } from './guessing/guesses';
import { parseTopic } from './parsing';
import { has, isRequest, sentencesOf, textOf, type Clause } from './reading/clauses';
import { mayOverlap, passageIn, passageOf, type Passage } from './reading/passages';
import type { Subject } from './reading/phrases';
import { NOT_COME, explains } from './reading/relations';
import { asWish, subjectOf } from './subjects';

/** The score from which the classifier alone makes a clause worth coming back to. */
const LIKELY = 0.5;

/** The words that wait hold the clause, or are the part of it that has its subject. */
export const covers = (waiting: string, { text }: Clause, evidence: Evidence): boolean =>
  waiting.includes(text.trim()) ||
  (text.includes(waiting) && passageIn(waiting, evidence).subjects.length > 0);

/** The sentences that raise something more, less the clauses that are dealt with. */
export function leftOver(session: AgentSession, answer: Meaning): string | undefined {
  const { backlog, evidence } = session;
  const oldestFirst = parseTopic(session).toReversed();
  const all = passageOf(
    oldestFirst.flatMap(({ said }) => said.clauses),
    evidence.orders,
  );
  // A clause that stands alone, with one subject and one order, is what the answer is about, unless it has waited.
  const isSingle = [all.clauses, all.subjects, all.orders].every(({ length }) => length <= 1);
  if (isSingle && !has(all, 'also') && !oldestFirst[0]?.deferred) return undefined;
  const isCorrected = all.clauses.some(
    (each) => has(each, 'correction') && each.mentions.some(({ items }) => items[0]),
  );
  const left = oldestFirst.flatMap(({ said, deferred }) =>
    sentencesOf(said.text).flatMap((text) => {
      const sentence = passageIn(text, evidence);
      const isOpen = (clause: Clause): boolean => {
        const part = passageOf([clause], evidence.orders);
        // A correction voids the same trouble with other goods.
        if (isCorrected && part.subjects[0] === subjectOf(answer)) return false;
        if (backlog.some((waiting) => covers(waiting.text, clause, evidence))) return false;
        return deferred ? isUntouched(part, answer) : raisesMore(part, sentence, answer);
      };
      const kept = sentence.clauses.filter((clause) => clause.subjects.every(asWish) || isOpen(clause));
      return kept.some(isOpen) ? textOf(kept).trim() : [];
    }),
  );
  return left.length > 0 ? left.join('\n') : undefined;
}

/** A clause that has waited once waits again only if it has a subject, and no part of it has been answered. */
const isUntouched = (clause: Passage, answer: Meaning): boolean =>
  clause.subjects.length > 0 &&
  !clause.subjects.some((subject) => isDealtWithBy(answer, { ...clause, subjects: [subject], mentions: [] }));

/** The clause holds another subject, another order or a further request. */
function raisesMore(clause: Passage, sentence: Passage, answer: Meaning): boolean {
  if (clause.subjects.length > 0) return !isDealtWithBy(answer, clause);
  if (!isDealtWithBy(answer, { ...clause, goods: [] })) return true;
  if (!clause.clauses.some(isRequest) || has(clause, 'refund', 'fine')) return false;
  if (has(sentence, 'also')) return true;
  const guess = likeliestIn(clause.text, LIKELY);
  // A clause with a subject's tag and no subject denies it, as "I don't want to cancel" does.
  if (!guess || guess === 'thanks' || has(clause, guess)) return false;
  return !isDealtWithBy(answer, { ...clause, subjects: [guess] });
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
  const holdsAll = (order: Order): boolean =>
    said.mentions.every((each) => mayOverlap(each.items, order.items));
  const isSameOrder =
    !orderId || !said.orders[0] || said.orders.some((order) => order.id === orderId && holdsAll(order));
  return said.subjects.every(isAnswered) && isSameOrder && mayOverlap(ours, theirs);
}
