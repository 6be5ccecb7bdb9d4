import { isId } from '@redress/contracts';
import { distance } from 'fastest-levenshtein';
import { stemmer } from 'stemmer';

export function plainWordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’\p{M}]/gu, '');
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Lower-case stems, so that "Earbuds" and "earbud" are one word. */
export const wordsOf = (text: string): string[] => plainWordsOf(text).map(stemmer);

/** The edit distance, except that two swapped neighbours are one slip. */
export function slipsBetween(typed: string, known: string): number {
  const edits = distance(typed, known);
  if (edits !== 2) return edits;
  const at = typed.split('').findIndex((letter, i) => letter !== known[i]);
  return typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2) === known ? 1 : 2;
}

/** Allows one slip in a longer word, though not in its first letter: a "table" is no "cable". */
export function isAlike(typed: string, known: string): boolean {
  return (
    typed === known ||
    (known.length >= 5 && typed.startsWith(known.charAt(0)) && slipsBetween(typed, known) <= 1)
  );
}

/** Runs of characters with a digit in them, as order ids have. */
export function possibleIds(text: string): string[] {
  return (text.match(/#?[\p{L}\p{N}]+(?:[-_/.][\p{L}\p{N}]+)*/gu) ?? []).filter(
    (run) => /\d/.test(run) && isId(run),
  );
}
