// Consent moves money, so this accepts only what it fully recognises: every word must belong to a listed
// phrase. One unknown word, number or question mark makes the answer unclear, and the offer is shown again.
import { remedyOf, type Offer, type RemedyKind } from '@redress/contracts';
import { isName } from '../conversations/new-words';
import {
  ACKNOWLEDGEMENTS,
  COURTESY,
  DOUBTFUL,
  MAYBE_OF_GOODS,
  NO,
  PLEASANTRIES,
  WITH_YES,
  YES,
  restatementsOf,
} from './typed-answer-phrases';
import { markRestated, normalized } from './typed-answer-restatement';

type TypedAnswer = 'yes' | 'no' | 'unclear';

type Kinds = ReadonlyMap<string, string>;

const kindsOf = (lists: Record<string, string[]>): Kinds =>
  new Map(Object.entries(lists).flatMap(([kind, phrases]) => phrases.map((phrase) => [phrase, kind])));

const KINDS = kindsOf({ courtesy: COURTESY, withYes: WITH_YES, yes: YES, no: NO });
const without = (kinds: Kinds, isLeftOut: (phrase: string) => boolean): Kinds =>
  new Map([...kinds].filter(([phrase]) => !isLeftOut(phrase)));
const isMaybeOfGoods = (phrase: string): boolean => MAYBE_OF_GOODS.includes(phrase);
const KINDS_TO_CANCEL = without(KINDS, isMaybeOfGoods);
/** "Yes, refund me" asks for something else than a credit or an exchange, and "I don't want a refund" is no refusal of one. */
const KINDS_TO_REMEDY = without(KINDS, (phrase) => /refund|money/.test(phrase));
const KINDS_TO_EDIT = without(KINDS_TO_REMEDY, isMaybeOfGoods);

/** "Ok please" asks for the offer, so it is no farewell. */
const KINDS_OF_FAREWELL = without(
  kindsOf({ courtesy: [...COURTESY, ...PLEASANTRIES], yes: ACKNOWLEDGEMENTS }),
  (phrase) => /^(please|pls|plz)$/.test(phrase),
);

const KINDS_BY_REMEDY: Record<RemedyKind, Kinds> = {
  refund: KINDS,
  cancellation: KINDS_TO_CANCEL,
  exchange: KINDS_TO_REMEDY,
  reshipment: KINDS_TO_REMEDY,
  store_credit: KINDS_TO_REMEDY,
  order_edit: KINDS_TO_EDIT,
  address_change: KINDS_TO_REMEDY,
};

const MAX_LENGTH = 300;

const GREETING = /^(?:hi|hello|hey|dear) (.+),\r?\n/i;
/** These smiles read as "great": welcome beside a yes, and no answer alone. A wink or an upturned face is not among them. */
const SMILES = /[👍👌🙂😊😀😃😄☺✅🙏❤][\u{1F3FB}-\u{1F3FF}]?\uFE0F?|:-?\)/gu;
/** A drawn-out "okaaay" or "suuure" is doubt, so only these may stretch. */
const STRETCHED = /\b(?:ye+s+|yep+|yup+|no+|please+)\b/g;

const bodyOf = (text: string): string =>
  normalized(text.replace(GREETING, (line, name: string) => (isName(name) ? '' : line)));

/** The yes is one such as "ok thanks", with which people also take their leave. */
export const mayBeFarewell = (yes: string): boolean => read(bodyOf(yes), KINDS_OF_FAREWELL) === 'yes';

/** With the offer, a yes may also restate it. */
export function readAnswer(text: string, offer?: Offer): TypedAnswer {
  if (text.length > MAX_LENGTH) return 'unclear';
  const body = bodyOf(text);
  const remedy = offer ? remedyOf(offer) : 'refund';
  const cancels = remedy === 'cancellation' || remedy === 'order_edit';
  const kinds = KINDS_BY_REMEDY[remedy];
  const answer = read(body, kinds);
  if (!offer) return answer;
  // To an offer to cancel an order or a part of it, "cancel that" may mean either.
  if (answer === 'no' && cancels && body.includes('cancel')) return 'unclear';
  if (answer !== 'unclear') return answer;
  const known = new Map([...kindsOf(restatementsOf(offer)), ...kinds]);
  return read(markRestated(body, offer), known) === 'yes' ? 'yes' : 'unclear';
}

function read(text: string, known: Kinds): TypedAnswer {
  const plain = text
    .replace(SMILES, ', great,')
    .replace(/\s[-–]\s|—/g, ',')
    .replace(STRETCHED, (word) => word.replace(/(.)\1+/g, '$1'));
  // An ellipsis is hesitation.
  if (/[^a-zA-Z\s.,!]|\.\s*\./.test(plain) || isDoubtful(plain)) return 'unclear';
  const kinds = new Set(plain.split(/[.,!\n]/).flatMap((clause) => kindsOfPhrases(wordsOf(clause), known)));
  kinds.delete('courtesy');
  if (kinds.has('unknown')) return 'unclear';
  if (kinds.has('no')) return kinds.size === 1 ? 'no' : 'unclear';
  return kinds.has('yes') ? 'yes' : 'unclear';
}

const wordsOf = (text: string): string[] => text.match(/[a-z]+/gi) ?? [];

function isDoubtful(text: string): boolean {
  const words = wordsOf(text);
  const spaced = ` ${words.join(' ')} `;
  // "Yes and" has more to come.
  return words.at(-1) === 'and' || DOUBTFUL.some((phrase) => spaced.includes(` ${phrase} `));
}

/** Takes the longest phrase at each point. */
function kindsOfPhrases(words: string[], known: Kinds): string[] {
  if (words.length === 0) return [];
  for (let length = words.length; length > 0; length--) {
    const kind = known.get(words.slice(0, length).join(' '));
    if (kind) return [kind, ...kindsOfPhrases(words.slice(length), known)];
  }
  return ['unknown'];
}
