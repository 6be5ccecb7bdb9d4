import { franc } from 'franc-min';
import type { Evidence } from '../../sessions/session';
import { isTrainedOn } from '../guessing/classifier';
import { VOCABULARY } from './phrases';
import { tokensOf } from './tokens';

const FEWEST_WORDS = 4;
const MOST_KNOWN = 0.4;

/** The detector errs on short texts, so it is believed only where most words are strange too. */
export function isOtherLanguage(text: string, evidence: Evidence): boolean {
  const letters = text.match(/\p{L}/gu) ?? [];
  if (letters.filter((letter) => !/\p{Script=Latin}/u.test(letter)).length > letters.length / 2) return true;
  const words = tokensOf(text, evidence)
    .map(({ word }) => word)
    .filter((word) => word !== 'it' && /^\p{L}{2}/u.test(word));
  const known = words.filter((word) => VOCABULARY.has(word) || isTrainedOn(word));
  return words.length >= FEWEST_WORDS && known.length <= words.length * MOST_KNOWN && franc(text) !== 'eng';
}
