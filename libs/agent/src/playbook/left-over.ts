// What an answer does not deal with. It is set aside and asked about afterwards, whichever planner answers.
import type { Meaning } from '@redress/contracts';
import type { AgentSession, Evidence } from '../sessions/session';
import { answersSubject, isDealtWithBy, isOfSameGoods, isOfSameOrder } from './coverage';
import { likeliestIn } from './guessing/guesses';
import { parseTopic, type ParsedMessage } from './parsing';
import { denies, has, isRequest, sentencesOf, textOf, type Clause } from './reading/clauses';
import { QUALIFIERS, correctedAmong, passageIn, passageOf, type Passage } from './reading/passages';
import { asWish, subjectOf } from './subjects';

/** The score from which the classifier alone makes a clause worth coming back to. */
const LIKELY = 0.5;
const ORDERS = /(?<!\bone of (?:\w+ ){1,3})\borders\b/i;

/** The words that wait hold the clause, or are the part of it that has its subject. */
export const covers = (waiting: string, { text }: Clause, evidence: Evidence): boolean =>
  waiting.includes(text.trim()) ||
  (text.includes(waiting) && passageIn(waiting, evidence).subjects.length > 0);

/** The sentences that raise something more, less the clauses that are dealt with. */
export function leftOver(session: AgentSession, answer: Meaning): string | undefined {
  const { backlog, evidence } = session;
  const topic = parseTopic(session).toReversed();
  if (answer.reason && maySpanOrders(topic)) return topic.flatMap(({ said }) => said.text || []).join('\n');
  const messages = [...(closesOfferUnasked(topic, answer, session) ? behindOffer(session) : []), ...topic];
  const clauses = messages.flatMap(({ said }) => said.clauses);
  if (standsAlone(passageOf(clauses, evidence.orders)) && !topic[0]?.deferred) return undefined;
  const corrected = correctedAmong(clauses)
    .filter(({ subjects }) => subjects[0] === subjectOf(answer))
    .map(({ text }) => text);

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
  const open = clauses.filter(isOpen);
  const kept = clauses.filter((clause) => open.includes(clause) || clause.subjects.every(asWish));
  return open.length > 0 ? [textOf(kept).trim()] : [];
}

/** One clause, with one subject and one order, is what the answer is about. */
const standsAlone = (said: Passage): boolean =>
  [said.clauses, said.subjects, said.orders].every(({ length }) => length <= 1) && !has(said, 'also');

/** The customer had to pick one order after "my orders", or after answering "both" or "1 and 2". */
function maySpanOrders(topic: readonly ParsedMessage[]): boolean {
  const answers = topic.filter((message) => message.answers === 'order').map(({ said }) => said);
  const meansSeveral = (said: Passage): boolean =>
    said.orders.length === 0 && (has(said, 'all') || said.mentions.length > 1);
  return (
    answers.some(meansSeveral) || (answers.length > 0 && topic.some(({ said }) => ORDERS.test(said.text)))
  );
}

/** A new claim closes the open offer. Words such as "instead" or "no, the lamp" mean it to. */
const closesOfferUnasked = (
  topic: readonly ParsedMessage[],
  { reason }: Meaning,
  { turn }: AgentSession,
): boolean =>
  turn.openOffer !== undefined &&
  reason !== undefined &&
  topic.every(({ said }) => has(said, 'also') || !has(said, ...QUALIFIERS));

/** The messages of the topic that led to the last offer. */
function behindOffer(session: AgentSession): ParsedMessage[] {
  const { earlier } = session;
  const upToOffer = earlier.slice(0, earlier.findLastIndex(({ answered }) => answered?.proposed) + 1);
  const start = upToOffer.slice(0, -1).findLastIndex(({ answered }) => answered) + 1;
  return parseTopic({ ...session, topicMessages: upToOffer.slice(start) }).toReversed();
}

/** A clause that has waited waits again if none of it has been answered, or it holds more matters than it has had answers. */
function waitsAgain(clause: Passage, answer: Meaning, { earlier }: AgentSession): boolean {
  const { subjects, orders, text } = clause;
  if (subjects.length === 0) return !isOfSameGoods(answer, clause);
  const isTouched =
    subjects.some((subject) => answersSubject(answer, subject)) &&
    isOfSameGoods(answer, { ...clause, mentions: [], clauses: [] });
  // Each earlier topic that held the clause ended in an answer, and this is one more.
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
  if (!guess || guess === 'thanks' || denies(clause, guess)) return false;
  return !answersSubject(answer, guess) || !isOfSameGoods(answer, clause);
}
