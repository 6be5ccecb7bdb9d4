// Consent moves money, so this accepts only what it fully recognises: every word must belong to a listed
// phrase. One unknown word, number or question mark makes the answer unclear, and the offer is shown again.
import { COURTESY, DOUBTFUL, NO, WITH_YES, YES } from './typed-answer-phrases';

export type TypedAnswer = 'yes' | 'no' | 'unclear';

const KINDS = new Map(
  Object.entries({ courtesy: COURTESY, withYes: WITH_YES, yes: YES, no: NO }).flatMap(([kind, phrases]) =>
    phrases.map((phrase) => [phrase, kind] as const),
  ),
);
const LONGEST_PHRASE = Math.max(...[...KINDS.keys()].map((phrase) => phrase.split(' ').length));
const MAX_LENGTH = 200;

/** They read as "great": welcome beside a yes, and no answer alone. A wink or an upturned face is not among them. */
const SMILES = /[👍👌🙂😊😀😃😄☺✅🙏❤][\u{1F3FB}-\u{1F3FF}]?\uFE0F?|:-?\)/gu;
/** A drawn-out "okaaay" or "suuure" is doubt, so only these may stretch. */
const STRETCHED = /\b(?:ye+s+|yep+|yup+|no+|please+)\b/g;

export function readAnswer(text: string): TypedAnswer {
  if (text.length > MAX_LENGTH) return 'unclear';
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=[a-z])['’](?=[a-z])/g, '')
    .replace(SMILES, ', great,')
    .replace(/\s[-–—]\s/g, ',')
    .replace(STRETCHED, (word) => word.replace(/(.)\1+/g, '$1'));
  // An ellipsis is hesitation.
  if (/[^a-z\s.,!]|\.\s*\./.test(plain) || isDoubtful(plain)) return 'unclear';
  const kinds = new Set(plain.split(/[.,!\n]/).flatMap((clause) => kindsOfPhrases(wordsOf(clause))));
  kinds.delete('courtesy');
  if (kinds.has('unknown')) return 'unclear';
  if (kinds.has('no')) return kinds.size === 1 ? 'no' : 'unclear';
  return kinds.has('yes') ? 'yes' : 'unclear';
}

const wordsOf = (text: string): string[] => text.match(/[a-z]+/g) ?? [];

function isDoubtful(text: string): boolean {
  const words = wordsOf(text);
  const spaced = ` ${words.join(' ')} `;
  // "Yes and" has more to come.
  return words.at(-1) === 'and' || DOUBTFUL.some((phrase) => spaced.includes(` ${phrase} `));
}

/** Takes the longest phrase at each point. */
function kindsOfPhrases(words: string[]): string[] {
  if (words.length === 0) return [];
  for (let length = Math.min(LONGEST_PHRASE, words.length); length > 0; length--) {
    const kind = KINDS.get(words.slice(0, length).join(' '));
    if (kind) return [kind, ...kindsOfPhrases(words.slice(length))];
  }
  return ['unknown'];
}
