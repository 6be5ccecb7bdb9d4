// Looser than the reading of a yes, since a withdrawal moves no money. Words that leave doubt go to a person.
import type { Offer } from '@redress/contracts';

const CLAUSE_END = /[.,;:!\n]|\s[-–—]\s|\b(?:and|but|so|because|since)\b/;
const WITHDRAWALS = [
  /\b(withdraw|retract|revoke|take back my)\b/,
  /\b(cancel|stop|undo|forget|call off|scrap)( about)? (the|my|that|this) (refund|return|approval|consent)\b/,
  /\b(dont|do not|no longer) (want|need) (to (return|send)|(the|a|that) (refund|return))\b/,
  /\b(dont|do not) (refund|go ahead)\b/,
];
/** What customers call each remedy. Words that name one are not about an offer of another. */
const NOUNS = {
  exchange: 'exchange',
  reshipment: 'replacement',
  store_credit: '(?:store )?credit',
  order_edit: 'change',
  address_change: '(?:address )?change',
};
const KEEPS =
  /\b(?:(?:ill|i will|id rather|i would rather|want to|like to|decided to|going to) (?:just )?keep|(?:im|i am) keeping) (.+)/;
const DENIED = /\b(dont|not|never) (want to |going to )?(withdraw|retract|revoke|cancel|stop|forget|keep)\b/;
const AFTERTHOUGHT =
  /\b(?:(?:as|now|now that) (?:it|its|they|theyre)|(?:it|they) works?|thanks|thank you|cheers)\b.*/;
const FOR_A_WHILE = /\bfor now\b/;
const ID = /\d{3}|\p{L}\d/u;

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const GOODS = wordsOf('it them this that these those both everything one item items order product goods');
const FILLER = wordsOf(
  'the my a of for with from after all instead then anyway actually now myself as is thanks thank you please',
);
const REMEDY = wordsOf(
  'refund return approval consent agreement request yes offer money back to on me i gave earlier number anything any more anymore immediately',
);

function namesOf({ orderId = '', items }: Offer): string[] {
  const words = wordsOf([orderId, ...items.map(({ name }) => name)].join(' '));
  return words
    .filter((word) => !FILLER.includes(word) && !GOODS.includes(word))
    .flatMap((word) => [word, `${word}s`]);
}

/** The words that say what is meant, without the reason or the thanks that may follow them. */
const objectIn = (rest: string): string[] =>
  wordsOf(rest.replace(AFTERTHOUGHT, '')).filter((word) => !FILLER.includes(word));

type Reading = 'plain' | 'doubtful' | undefined;

/** "I'll keep the receipt" and "I'll keep you posted" are said by people who are sending the goods back. */
function readKeeping(clause: string, known: readonly string[]): Reading {
  const kept = objectIn(KEEPS.exec(clause)?.[1] ?? '');
  const noun = kept.at(-1);
  if (noun === undefined) return undefined;
  if (kept.every((word) => known.includes(word))) return FOR_A_WHILE.test(clause) ? 'doubtful' : 'plain';
  // A "coffee machine" may be the espresso machine, or another purchase.
  return known.includes(noun) || clause.endsWith('after all') ? 'doubtful' : undefined;
}

const nounOf = ({ remedy }: Offer): RegExp => new RegExp(`\\b${remedy ? NOUNS[remedy] : 'refund'}\\b`);

/** The phrases are written for a refund, so the noun of each other remedy in the case is read as that word. */
const asOfRefund = (clause: string, offers: readonly Offer[]): string =>
  offers.reduce((text, offer) => text.replace(nounOf(offer), 'refund'), clause);

function read(clause: string, known: readonly string[]): Reading {
  if (DENIED.test(clause)) return undefined;
  const found = WITHDRAWALS.map((phrase) => phrase.exec(clause)).find((match) => match);
  if (!found) return readKeeping(clause, known);
  const object = objectIn(clause.slice(found.index + found[0].length));
  return object.every((word) => known.includes(word) || REMEDY.includes(word)) ? 'plain' : 'doubtful';
}

/**
 * The offers that a message may be taking back: those that it names as it does so, or else all of them.
 * None if it takes nothing back, as a question never does. Unclear if it names what no offer holds.
 */
export function offersTakenBack(text: string, offers: readonly Offer[]): Offer[] | 'unclear' {
  if (text.includes('?')) return [];
  const known = [...GOODS, ...offers.flatMap(namesOf)];
  const readingOf = (clause: string): Reading => read(asOfRefund(clause, offers), known);
  const clauses = text
    .toLowerCase()
    .split(CLAUSE_END)
    .map((clause) => wordsOf(clause).join(' '))
    .filter((clause) => readingOf(clause));
  if (clauses.length === 0) return [];
  if (clauses.some((clause) => readingOf(clause) === 'doubtful')) return 'unclear';
  const said = clauses.join(' ');
  const named = offers.filter((offer) => nounOf(offer).test(said));
  if (named.length === 0 && /\brefund\b/.test(said)) return 'unclear';
  const meant = named.length > 0 ? named : offers;
  const words = new Set(clauses.flatMap(wordsOf));
  // Names and ids have words in common, so the offer with the most of them is the one meant.
  const scores = meant.map((offer) => new Set(namesOf(offer).filter((name) => words.has(name))).size);
  const best = Math.max(...scores);
  if (best === 0 && wordsOf(text).some((word) => ID.test(word) && !known.includes(word))) return 'unclear';
  return meant.filter((_, i) => scores[i] === best);
}
