// A guess orders the choices and names a ticket's topic. It never makes an offer.
import { issuesOf, type ParsedMessage } from '../parsing';
import { sentencesOf } from '../reading/clauses';
import { explains, withSubject, type Issue } from '../reading/issues';
import { isSubject, type Subject } from '../reading/phrases';
import { classify } from './classifier';

export interface Guess {
  subject: Subject | 'thanks';
  /** The classifier's probability, raised where the words name the subject. */
  score: number;
}

const LEADS = 0.5;
const IS_NAMED = 0.25;

/** The likeliest first. A long message is read by sentences, but is only thanks if all of it is. */
export function guessesIn(messages: readonly ParsedMessage[]): Guess[] {
  const issues = issuesOf(messages);
  const text = issues.map((issue) => issue.text).join('\n');
  const whole = classify(text);
  const parts = sentencesOf(text).map(classify);
  const named = issues.flatMap(({ subjects }) => subjects.map(asLabel));
  const bonusOf = (subject: Subject): number =>
    named[0] === subject ? LEADS : named.includes(subject) ? IS_NAMED : 0;
  const guesses = [...whole].flatMap(([label, share]): Guess[] => {
    if (label === 'thanks') return [{ subject: label, score: share }];
    if (!isSubject(label)) return [];
    const best = Math.max(...parts.map((part) => part.get(label) ?? 0));
    return [{ subject: label, score: (share + best) / 2 + bonusOf(label) }];
  });
  const untrained = named
    .filter((subject) => !whole.has(subject))
    .map((subject) => ({ subject, score: IS_NAMED }));
  return [...guesses, ...untrained].toSorted((a, b) => b.score - a.score);
}

const asLabel = (subject: Subject): Subject => (subject === 'not_yet' ? 'order_status' : subject);

/** The classifier's own favourite for the text, if it is a subject or thanks. */
export function likeliestIn(text: string): Guess | undefined {
  const [label = '', score = 0] = [...classify(text)].toSorted(([, a], [, b]) => b - a)[0] ?? [];
  return label === 'thanks' || isSubject(label) ? { subject: label, score } : undefined;
}

/** The lexicon and the classifier read the same subject in it, each by itself. */
export function agreesWithGuess({ subjects: [subject], clauses, isPlain }: Issue): boolean {
  const telling = withSubject(clauses).map(({ text }) => text);
  const guessed = likeliestIn(telling.join(' '))?.subject;
  if (!subject || isPlain) return subject !== undefined;
  return (
    guessed !== undefined &&
    guessed !== 'thanks' &&
    (guessed === asLabel(subject) || explains(guessed, subject))
  );
}
