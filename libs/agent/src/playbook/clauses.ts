import { withoutFeatureName } from './intents/cancelling';
import { classify } from './intents/classifier';
import type { Intent } from './intents/examples';
import { bearsOut, lastResorts, plainIntents, saysAllIsWell } from './intents/guards';
import { spell } from './intents/spelling';

export interface Clause {
  /** As typed, with its punctuation, so that clauses join up to the message again. */
  text: string;
  words: string[];
  intent: Intent;
}

const SENTENCE_END = /(?<=[.!?;]\s|\n)/;
/** The "so" of "so I need" begins a clause, and that of "so late" does not. */
const CLAUSE_END =
  /(?<=,\s)|(?<=\s)(?=(?:and|but|also|plus|because|so (?:i|we|please|pls|just|can|could|cancel))\s)/i;
const TAKES_IT_BACK = /^but (?:now )?(?:it|its|they|their)\b/i;

/** The message's sentences, each as its clauses with what they ask for. */
export const sentencesOf = (text: string): Clause[][] => text.split(SENTENCE_END).map(clausesOf);

/** "The mug is cracked, the lamp is fine" names two things and complains of one. */
export function withoutWhatIsFine(text: string): string {
  const parts = text.split(SENTENCE_END).flatMap((sentence) => sentence.split(CLAUSE_END));
  const isFine = (words: string[]): boolean => saysAllIsWell(words) && intentOf(words, words) === 'other';
  return parts.filter((part, i) => !isFine(spell(part)) || TAKES_IT_BACK.test(parts[i + 1] ?? '')).join('');
}

function clausesOf(sentence: string): Clause[] {
  const parts = sentence.split(CLAUSE_END).map((text) => ({ text, words: withoutFeatureName(spell(text)) }));
  const whole = parts.flatMap(({ words }) => words);
  const clauses = parts.map((part) => ({ ...part, intent: intentOf(part.words, whole) }));
  if (clauses.length === 1 || clauses.some(({ intent }) => intent !== 'other')) return clauses;
  // "I paid, and it shows twice" means something only as a whole.
  return [{ text: sentence, words: whole, intent: intentOf(whole, whole) }];
}

function intentOf(clause: string[], sentence: string[]): Intent {
  const plain = plainIntents(clause, sentence);
  const intents = [...plain, ...classify(clause), ...lastResorts(clause)];
  if (plain.includes('person') || (intents.includes('person') && bearsOut('person', clause, sentence)))
    return 'person';
  return intents.find((intent) => bearsOut(intent, clause, sentence)) ?? 'other';
}
