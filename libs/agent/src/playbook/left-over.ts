// What an answer does not deal with. It is set aside and asked about afterwards, whichever planner answers.
import type { Meaning } from '@redress/contracts';
import type { AgentSession, Evidence } from '../sessions/session';
import { answersSubject, isDealtWithBy, isOfSameGoods, isOfSameOrder } from './coverage';
import { likeliestIn } from './guessing/guesses';
import { parseTopic, type ParsedMessage } from './parsing';
import { corrects, has, isRequest, sentencesOf, textOf, type Clause } from './reading/clauses';
import { passageIn, passageOf, type Passage } from './reading/passages';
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
  const topic = parseTopic(session).toReversed();
  if (maySpanOrders(topic, answer)) return topic.flatMap(({ said }) => said.text || []).join('\n');
  const messages = [...behindClosedOffer(session, answer), ...topic];
  const clauses = messages.flatMap(({ said }) => said.clauses);
  if (standsAlone(passageOf(clauses, evidence.orders)) && !topic[0]?.deferred) return undefined;
  const corrected = correctedAmong(clauses, answer);

  const isOpen = (clause: Clause, sentence: Passage, hasWaited = false): boolean => {
    if (corrected.includes(clause.text) || backlog.some(({ text }) => covers(text, clause, evidence)))
      return false;
    const part = passageOf([clause], evidence.orders);
    return hasWaited ? waitsAgain(part, answer, session) : raisesMore(part, sentence, answer);
  };
  const left = messages.flatMap(({ said, deferred }) =>
    sentencesOf(said.text)
      .map((text) => passageIn(text, evidence))
      .flatMap((sentence) => excerptOf(sentence, (clause) => isOpen(clause, sentence, deferred))),
  );
  return left.length > 0 ? left.join('\n') : undefined;
}

/** The open clauses keep the wishes and the remarks around them. */
function excerptOf({ clauses }: Passage, isOpen: (clause: Clause) => boolean): string[] {
  const kept = clauses.filter((clause) => clause.subjects.every(asWish) || isOpen(clause));
  return kept.some(isOpen) ? [textOf(kept).trim()] : [];
}

/** One clause, with one subject and one order, is what the answer is about. */
const standsAlone = (said: Passage): boolean =>
  [said.clauses, said.subjects, said.orders].every(({ length }) => length <= 1) && !has(said, 'also');

/** The customer had to pick one order after words such as "both" or "my orders". */
const maySpanOrders = (topic: readonly ParsedMessage[], { orderId }: Meaning): boolean =>
  orderId !== undefined &&
  topic.some(({ answers }) => answers === 'order') &&
  topic.some(
    ({ said, answers }) =>
      /(?<!\bone of \w+ )\borders\b/i.test(said.text) ||
      (answers === 'order' &&
        (has(said, 'all') || said.mentions.filter(({ counts }) => counts[0]).length > 1)),
  );

/** A new claim closes the open offer, so the words that led to that offer are looked at again. */
function behindClosedOffer(session: AgentSession, { reason }: Meaning): ParsedMessage[] {
  const { earlier, turn } = session;
  const end = earlier.findLastIndex(({ answered }) => answered?.proposed);
  if (!turn.openOffer || !reason || end < 0) return [];
  const start = earlier.slice(0, end).findLastIndex(({ answered }) => answered) + 1;
  return parseTopic({ ...session, topicMessages: earlier.slice(start, end + 1) }).toReversed();
}

/** "Sorry, I meant the lamp" takes back the last clause before it that has the answer's subject. */
const correctedAmong = (clauses: readonly Clause[], answer: Meaning): string[] =>
  clauses.flatMap((clause, at) => {
    const last = clauses.slice(0, at).findLast(({ subjects }) => subjects[0] === subjectOf(answer));
    return last && corrects(clause) ? last.text : [];
  });

/** A clause that has waited waits again if none of it has been answered, or it holds more matters than it has had answers. */
function waitsAgain(clause: Passage, answer: Meaning, { earlier }: AgentSession): boolean {
  const { subjects, orders, text } = clause;
  if (subjects.length === 0) return !isOfSameGoods(answer, clause);
  const isTouched =
    subjects.some((subject) => answersSubject(answer, subject)) &&
    isOfSameGoods(answer, { ...clause, mentions: [], clauses: [] });
  const answers = earlier.filter((message) => message.text?.includes(text)).length + 1;
  return !isTouched || Math.max(subjects.length, orders.length) > answers;
}

/** The clause holds another subject, another order, words on other goods that were not read, or a further request. */
function raisesMore(clause: Passage, sentence: Passage, answer: Meaning): boolean {
  if (clause.subjects.length > 0) return !isDealtWithBy(answer, clause);
  const isInPassing = (clause.isPlain && !has(clause, 'also')) || has(clause, 'except');
  if (!(isInPassing ? isOfSameOrder : isOfSameGoods)(answer, clause)) return true;
  if (!clause.clauses.some(isRequest) || has(clause, 'refund', 'fine')) return false;
  if (has(sentence, 'also')) return true;
  const guess = likeliestIn(clause.text, LIKELY);
  // A clause with a subject's tag and no subject denies it, as "I don't want to cancel" does.
  if (!guess || guess === 'thanks' || has(clause, guess)) return false;
  return !answersSubject(answer, guess) || !isOfSameGoods(answer, clause);
}
