import { PRONOUNS, REMARKS, SILENT, SUBJECTS } from './lexicon';

export type Subject = keyof typeof SUBJECTS;
export type Tag = Subject | keyof typeof REMARKS;

const split = (list: string): string[] => list.trim().split(/\s+/);

export const isSubject = (name: string): name is Subject => Object.hasOwn(SUBJECTS, name);
const isTag = (name: string): name is Tag => isSubject(name) || Object.hasOwn(REMARKS, name);

export const SILENT_WORDS = new Set(split(SILENT));
export const PRONOUN_WORDS = new Set(split(PRONOUNS));

function expand(pattern: string): string[][] {
  return split(pattern).reduce<string[][]>(
    (starts, place) => {
      const words = place.replace('?', '').split('|');
      const longer = starts.flatMap((start) => words.map((word) => [...start, word]));
      return place.endsWith('?') ? [...longer, ...starts] : longer;
    },
    [[]],
  );
}

export const PHRASES = Object.entries({ ...REMARKS, ...SUBJECTS }).flatMap(([tag, list]) =>
  isTag(tag) ? list.split(',').flatMap((pattern) => expand(pattern).map((words) => ({ tag, words }))) : [],
);
const TAGS = new Map(PHRASES.map(({ tag, words }) => [words.join(' '), tag]));
const LONGEST = Math.max(...PHRASES.map(({ words }) => words.length));

export const VOCABULARY = new Set([
  ...PHRASES.flatMap(({ words }) => words),
  ...split(`${SILENT} ${PRONOUNS}`),
]);

/** The longest phrase that begins at this place. */
export function phraseAt(words: readonly string[], at: number): { tag: Tag; length: number } | undefined {
  for (let length = Math.min(LONGEST, words.length - at); length > 0; length--) {
    const tag = TAGS.get(words.slice(at, at + length).join(' '));
    if (tag) return { tag, length };
  }
  return undefined;
}
