// Looser than the reading of a yes, because the two mistakes differ: a wrong withdrawal moves no money, and reaches a person.
import type { Offer } from '@redress/contracts';

const CLAUSE_END = /[.,;:!\n]|\s[-–—]\s|\b(?:and|but|so|because|since)\b/;
const WITHDRAWALS = [
  /\b(withdraw|retract|revoke|take back my)\b/,
  /\b(cancel|stop|undo|forget|call off|scrap)( about)? (the|my|that|this) (refund|return|approval|consent)\b/,
  /\b(dont|do not|no longer) (want|need) (to (return|send)|(the|a|that) (refund|return))\b/,
  /\b(dont|do not) (refund|go ahead)\b/,
];
const KEEPS =
  /\b(?:(?:ill|i will|id rather|i would rather|want to|like to|decided to|going to) (?:just )?keep|(?:im|i am) keeping) (.+)/;
const DENIED = /\b(dont|not|never) (want to |going to )?(withdraw|retract|revoke|cancel|stop|forget|keep)\b/;

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const GOODS = wordsOf('it them this that these those both everything one item items order product goods');
const FILLER = wordsOf(
  'the my a of for with from after all instead then anyway actually now myself as is thanks thank you please',
);

function namesOf({ orderId = '', items }: Offer): string[] {
  const words = wordsOf([orderId, ...items.map(({ name }) => name)].join(' '));
  return words
    .filter((word) => !FILLER.includes(word) && !GOODS.includes(word))
    .flatMap((word) => [word, `${word}s`]);
}

/** "I'll keep the receipt" and "I'll keep you posted" are said by people who are sending the goods back. */
function keepsGoods(clause: string, offers: readonly Offer[]): boolean {
  const kept = wordsOf(KEEPS.exec(clause)?.[1] ?? '').filter((word) => !FILLER.includes(word));
  const goods = [...GOODS, ...offers.flatMap(namesOf)];
  return kept.length > 0 && kept.every((word) => goods.includes(word));
}

/**
 * The offers that a message may be taking back: those that it names as it does so, or else all of them.
 * None if it takes nothing back, as a question never does.
 */
export function offersTakenBack(text: string, offers: readonly Offer[]): Offer[] {
  if (text.includes('?')) return [];
  const clauses = text
    .toLowerCase()
    .split(CLAUSE_END)
    .map((clause) => wordsOf(clause).join(' '))
    .filter((clause) => !DENIED.test(clause))
    .filter((clause) => WITHDRAWALS.some((phrase) => phrase.test(clause)) || keepsGoods(clause, offers));
  if (clauses.length === 0) return [];
  const words = new Set(clauses.flatMap(wordsOf));
  // Names and ids have words in common, so the offer with the most of them is the one meant.
  const scores = offers.map((offer) => new Set(namesOf(offer).filter((name) => words.has(name))).size);
  return offers.filter((_, i) => scores[i] === Math.max(...scores));
}
