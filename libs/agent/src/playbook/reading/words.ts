import { distance } from 'fastest-levenshtein';

const SPELT_OUT = new Map(
  Object.entries({
    u: 'you',
    ur: 'your',
    r: 'are',
    pls: 'please',
    plz: 'please',
    thx: 'thanks',
    wanna: 'want',
    im: 'i am',
    ive: 'i have',
    its: 'it is',
    thats: 'that is',
    theyre: 'they are',
    theres: 'there is',
    wheres: 'where is',
    whats: 'what is',
    cant: 'can not',
    cannot: 'can not',
    wont: 'will not',
  }),
);

/** Lower-case words with contractions spelt out, whether or not their apostrophe was typed. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\bi['’](d|ll)\b/g, (_, verb) => (verb === 'd' ? 'i would' : 'i will'))
    .replace(/['’\p{M}]/gu, '')
    .replace(/\b(do|does|did|is|are|was|were|has|have|had|would|could|should)nt\b/g, '$1 not');
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).flatMap((word) => (SPELT_OUT.get(word) ?? word).split(' '));
}

/** Two swapped letters, or one left out or doubled. A changed letter is none: "denied" is not "dented". */
export function isSlipFor(typed: string, known: string): boolean {
  if (typed[0] !== known[0] || typed.length < 3) return false;
  if (typed.length === known.length - 1) return typed.length >= 5 && distance(typed, known) === 1;
  if (typed.length > known.length) return known.length >= 5 && undoubled(typed) === undoubled(known);
  const at = typed.split('').findIndex((letter, i) => letter !== known[i]);
  return typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2) === known;
}

const undoubled = (word: string): string => word.replace(/(.)\1+/g, '$1');

/** People type an order number with or without its "#", in either case. */
export const bareId = (id: string): string => id.replace(/^#/, '').toLowerCase();
