import type { Inquiry } from '../inquiries/inquiry';
import { sentencesOf } from '../playbook/reading/clauses';
import { wordsOf } from '../playbook/reading/words';

const MAX_SHOWN = 400;

const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;

/**
 * The customer's whole sentences that hold these words, so that "broken" cannot be lifted out of "not broken".
 * Undefined if they never wrote them. Case and punctuation may differ.
 */
export function sentencesQuoted({ earlier, matter }: Inquiry, words: string): string | undefined {
  const quoted = spaced(words);
  if (quoted.trim() === '') return undefined;
  const text = [...earlier, ...matter].findLast((exchange) =>
    spaced(exchange.text ?? '').includes(quoted),
  )?.text;
  if (text === undefined) return undefined;
  const sentences = sentencesOf(text);
  const holds = (some: string[]): boolean => spaced(some.join('')).includes(quoted);
  const upToEnd = sentences.slice(0, sentences.findIndex((_, at) => holds(sentences.slice(0, at + 1))) + 1);
  const fewest = upToEnd.slice(upToEnd.findLastIndex((_, at) => holds(upToEnd.slice(at))));
  const shown = fewest.join('').replace(/\s+/g, ' ').trim();
  return shown.length > MAX_SHOWN ? `${shown.slice(0, MAX_SHOWN)}…` : shown;
}
