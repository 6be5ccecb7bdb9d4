import { stemmer } from 'stemmer';
import { plainWordsOf, slipsBetween } from '../words';
import { INTENTS, examplesOf } from './examples';

const NUMBER = '0';
const LONGEST_WORD = 24;

const NEGATIONS = new Set(
  'not no never nothing dont doesnt didnt isnt arent wasnt werent hasnt havent wont'.split(' '),
);
const SHORTHAND = new Map([
  ['u', 'you'],
  ['ur', 'your'],
  ['pls', 'please'],
  ['plz', 'please'],
  ['wanna', 'want'],
  ['cannot', 'cant'],
  ['2x', 'twice'],
  ['3x', 'thrice'],
]);

const wordsIn = (intents: typeof INTENTS): Set<string> =>
  new Set(plainWordsOf(intents.flatMap(examplesOf).join(' ')));

const VOCABULARY = wordsIn(INTENTS);
const KNOWN = [...VOCABULARY];
const STEMS = new Set(KNOWN.map(stemmer));
const SHOP_WORDS = wordsIn(INTENTS.filter((intent) => intent !== 'other'));

export const isKnown = (word: string): boolean =>
  VOCABULARY.has(word) || NEGATIONS.has(word) || STEMS.has(stemmer(word));

/** The words of a text, with slips mended to the examples' spelling. */
export const spell = (text: string): string[] => plainWordsOf(text).flatMap(respell);

function respell(word: string): string[] {
  const unstretched = word.replace(/(\p{L})\1{2,}$/u, '$1');
  const meant = SHORTHAND.get(unstretched) ?? unstretched;
  if (/\d/.test(meant)) return [...(/^\p{L}{5,}/u.exec(meant) ?? []).flatMap(respell), NUMBER];
  if (meant.length > LONGEST_WORD || isKnown(meant)) return [meant];
  return nearest(meant, 1) ?? runTogether(meant) ?? nearest(meant, 2) ?? [meant];
}

/** A slip takes four letters to recognise. Short words must keep their first letter, or "gate" would be "late". */
function nearest(typed: string, slips: number): string[] | undefined {
  if (typed.length < 4 * slips) return undefined;
  const found = KNOWN.find(
    (known) =>
      known.length > 4 * slips &&
      Math.abs(known.length - typed.length) <= slips &&
      (known[0] === typed[0] || typed.length > 5) &&
      slipsBetween(typed, known) <= slips,
  );
  return found === undefined ? undefined : [found];
}

/** As in "tocancel". */
function runTogether(typed: string): string[] | undefined {
  return Array.from(typed, (_, at) => [typed.slice(0, at), typed.slice(at)]).find(
    (halves) => typed.length > 5 && halves.every((half) => VOCABULARY.has(half)),
  );
}

/** A negation reaches three words on: "don't want to cancel", but not "don't know how to cancel". */
export const isNegated = (words: readonly string[], at: number): boolean =>
  words.slice(Math.max(0, at - 3), at).some(isNegation);

export const isNegation = (word: string): boolean => NEGATIONS.has(word);

/** True of "it is broken", and false of "my heart is broken". */
export const hasOnlyShopWords = (words: readonly string[]): boolean =>
  words.every((word) => SHOP_WORDS.has(word));
