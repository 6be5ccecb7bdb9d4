import { isNegated } from './spelling';

export type Words = readonly string[];

/** Where any of some phrases, separated by commas, begins. */
export function places(list: string): (words: Words) => number[] {
  const phrases = list.split(',').map((phrase) => phrase.trim().split(' '));
  const openings = new Set(phrases.map(([first]) => first));
  return (words) =>
    words.flatMap((first, at) =>
      openings.has(first) && phrases.some((phrase) => phrase.every((word, i) => words[at + i] === word))
        ? [at]
        : [],
    );
}

export function anyOf(list: string): (words: Words) => boolean {
  const find = places(list);
  return (words) => find(words).length > 0;
}

export function affirmed(list: string): (words: Words) => boolean {
  const find = places(list);
  return (words) => find(words).some((at) => !isNegated(words, at));
}

/** An affirmed phrase of the first list, and one of the second that begins at most `reach` words later. */
export function followedBy(first: string, second: string, reach: number): (words: Words) => boolean {
  const [firsts, seconds] = [places(first), places(second)];
  return (words) => {
    const starts = firsts(words).filter((at) => !isNegated(words, at));
    const ends = starts.length > 0 ? seconds(words) : [];
    return starts.some((at) => ends.some((end) => end > at && end <= at + reach));
  };
}
