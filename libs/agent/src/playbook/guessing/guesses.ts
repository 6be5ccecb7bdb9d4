// A guess orders the choices and names a ticket's topic. It never makes an offer.
import { isAnsweredTopic } from '@redress/contracts';
import type { ParsedMessage } from '../parsing';
import { denies, sentencesOf } from '../reading/clauses';
import type { Passage } from '../reading/passages';
import { isSubject, type Subject } from '../reading/phrases';
import { classify } from './classifier';

export interface Guess {
  subject: Subject | 'thanks';
  /** The classifier's probability, raised where the words name the subject, and lowered where they deny it. */
  score: number;
}

const IS_NAMED = 0.5;
const IS_DENIED = 0.2;

/** The likeliest first. A long message is read by sentences, but is only thanks if all of it is. */
export function guessesIn(messages: readonly ParsedMessage[]): Guess[] {
  const text = messages.flatMap(({ said }) => said.text || []).join('\n');
  const whole = classify(text);
  const parts = sentencesOf(text).map(classify);
  const raised = messages.flatMap(({ said }) => said.subjects);
  // "I don't know how to track it" denies no question.
  const isDenied = (subject: Subject): boolean =>
    !isAnsweredTopic(subject) &&
    !raised.includes(subject) &&
    messages.some(({ said }) => denies(said, subject));
  const [first] = raised;
  const named = first === 'not_yet' ? 'order_status' : first;
  const guesses = [...whole].flatMap(([label, share]): Guess[] => {
    if (label === 'thanks') return [{ subject: label, score: share }];
    if (!isSubject(label)) return [];
    const best = Math.max(...parts.map((part) => part.get(label) ?? 0));
    const score = (share + best) / 2 + (label === named ? IS_NAMED : 0);
    return [{ subject: label, score: isDenied(label) ? score * IS_DENIED : score }];
  });
  return guesses.toSorted((a, b) => b.score - a.score);
}

/** The classifier's own favourite for the text, if it is a subject or thanks, and at least this likely. */
export function likeliestIn(text: string, leastScore = 0): Guess['subject'] | undefined {
  const [label = '', score = 0] = [...classify(text)].toSorted(([, a], [, b]) => b - a)[0] ?? [];
  return score >= leastScore && (label === 'thanks' || isSubject(label)) ? label : undefined;
}

/** Every word is known, or the classifier agrees with the lexicon, which is enough for an answer or a handoff. */
export const isOfKnownSubject = ({ subjects: [subject], text, isClear, isPlain }: Passage): boolean =>
  isPlain || (isClear && subject !== undefined && likeliestIn(text) === subject);
