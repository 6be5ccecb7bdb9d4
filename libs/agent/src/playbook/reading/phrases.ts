import { PRONOUNS, REMARKS, SILENT, SUBJECTS } from './lexicon';

export type Subject = keyof typeof SUBJECTS;
export type Tag = Subject | keyof typeof REMARKS | 'vague';

const split = (list: string): string[] => list.trim().split(/\s+/);

export const isSubject = (name: string): name is Subject => Object.hasOwn(SUBJECTS, name);
const isTag = (name: string): name is Tag => isSubject(name) || Object.hasOwn(REMARKS, name);

export const SILENT_WORDS = new Set(split(SILENT));
export const PRONOUN_WORDS = new Set(split(PRONOUNS));

/** Every phrase that a pattern's places allow. */
function expand([place, ...rest]: string[]): string[][] {
  if (place === undefined) return [[]];
  const [words, endings] = [place.replace('?', '').split('|'), expand(rest)];
  const phrases = words.flatMap((word) => endings.map((ending) => [word, ...ending]));
  return place.endsWith('?') ? [...phrases, ...endings] : phrases;
}

export const PHRASES = Object.entries({ ...REMARKS, ...SUBJECTS }).flatMap(([tag, list]) =>
  isTag(tag) ? list.split(',').flatMap((each) => expand(split(each)).map((words) => ({ tag, words }))) : [],
);
const TAGS = new Map(PHRASES.map(({ tag, words }) => [words.join(' '), tag]));
const LONGEST = Math.max(...PHRASES.map(({ words }) => words.length));

export const VOCABULARY = new Set([
  ...PHRASES.flatMap(({ words }) => words),
  ...SILENT_WORDS,
  ...PRONOUN_WORDS,
]);

/** The longest phrase that begins at this place. */
export function phraseAt(words: readonly string[], at: number): { tag: Tag; length: number } | undefined {
  for (let length = Math.min(LONGEST, words.length - at); length > 0; length--) {
    const tag = TAGS.get(words.slice(at, at + length).join(' '));
    if (tag) return { tag, length };
  }
  return undefined;
}
