// A question's choices, and which of them a typed answer picks.
import type { Choice, Meaning, QuestionKind } from '@redress/contracts';

/** The question that the customer was last asked, until they answer it. */
export interface OpenQuestion {
  asks: QuestionKind;
  choices: Choice[];
}

/** What the customer picked, with the labels that they saw. */
export type Picked = Pick<Choice, 'label' | 'means'>;

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'];
const AROUND_A_PICK = /\b(hi|hello|please|pls|thanks|thank you|option|number|choice|its|it is|and|the)\b/g;
/** An "ok" is left out, since people say it to a question that they have not read. */
const CONFIRMS = /^(?:(?:yes|yeah|yep|yup|correct|exactly|thats right|that is right|thats it)(?: |$))+$/;

const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}?]+/gu, ' ')
    .trim();

const bare = (text: string): string => plain(plain(text).replace(AROUND_A_PICK, ' '));

/** A long list of quantities skips some, and a typed number then means the quantity and not a place in the list. */
export const isNumbered = (asks: QuestionKind, meanings: readonly Meaning[]): boolean =>
  asks !== 'quantity' || meanings.every(({ items }, i) => !items || items[0]?.quantity === i + 1);

/** The pick is undefined where the answer is free text, which the agent reads. */
export function pickedIn(text: string, { asks, choices }: OpenQuestion): Picked | undefined {
  // Consent moves money, so nothing may stand around a pick for it.
  if (asks === 'consent' && !/^[\w ]+[.!]?$/.test(text.trim())) return undefined;
  const typed = bare(text);
  const named = choices.find(({ id, label }, i) =>
    [id, label, `${i + 1} ${label}`].some((name) => bare(name) === typed),
  );
  if (named) return named;
  if (asks === 'guess' && CONFIRMS.test(typed)) return choices[0];
  const meanings = choices.map(({ means }) => means);
  if (!isNumbered(asks, meanings) || /\d[.:/]\d/.test(text)) return undefined;
  const picks = placesIn(typed, asks).map((place) => choices[place]);
  if (!picks.every((pick) => pick !== undefined)) return undefined;
  if (picks.length <= 1) return picks[0];
  return asks === 'items' ? together(picks) : undefined;
}

/** The places, counted from 0, of an answer such as "2", "the second one" or "1 and 3". */
function placesIn(typed: string, asks: QuestionKind): number[] {
  if (/^\d{1,2}( \d{1,2})*$/.test(typed)) return typed.split(' ').map((number) => Number(number) - 1);
  // "The second one" names one unit, and no quantity.
  return asks === 'quantity' ? [] : [ORDINALS.indexOf(typed.replace(/ one$/, ''))];
}

function together(picks: readonly Choice[]): Picked | undefined {
  if (picks.some(({ means }) => !means.items)) return undefined;
  const bySku = new Map(picks.flatMap(({ means }) => means.items ?? []).map((item) => [item.sku, item]));
  return {
    label: picks.map(({ label }) => label).join('; '),
    means: { ...picks[0]?.means, items: [...bySku.values()] },
  };
}
