import { isId } from '@redress/contracts';
import { distance } from 'fastest-levenshtein';
import { stemmer } from 'stemmer';

/** Lower-case stems, so that "Earbuds" and "earbud" are one word. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’\p{M}]/gu, '');
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map(stemmer);
}

/** Allows one slip in a longer word, though not in its first letter: a "table" is no "cable". */
export function isAlike(typed: string, known: string): boolean {
  return (
    typed === known || (known.length >= 6 && typed.startsWith(known.charAt(0)) && distance(typed, known) <= 1)
  );
}

const NEGATIONS = wordsOf("not isn't aren't wasn't never no nothing don't");

/** A set of phrases to look for in what a customer wrote. */
export class Phrases {
  private readonly phrases: string[][];

  /** Separated by commas. */
  constructor(list: string) {
    this.phrases = list.split(',').map(wordsOf);
  }

  /** A phrase right after a negation, as in "not broken", does not count. */
  foundIn(words: readonly string[]): boolean {
    return words.some(
      (_, at) =>
        !NEGATIONS.includes(words[at - 1] ?? '') &&
        this.phrases.some((phrase) => phrase.every((known, i) => isAlike(words[at + i] ?? '', known))),
    );
  }
}

/** Runs of characters with a digit in them, as order ids have. */
export function possibleIds(text: string): string[] {
  return (text.match(/#?[\p{L}\p{N}]+(?:[-_/.][\p{L}\p{N}]+)*/gu) ?? []).filter(
    (run) => /\d/.test(run) && isId(run),
  );
}
