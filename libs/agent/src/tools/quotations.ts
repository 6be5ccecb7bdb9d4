import type { Address } from '@redress/contracts';
import { typedIn, type AgentSession } from '../sessions/session';
import { sentencesOf } from '../playbook/reading/clauses';
import { wordsOf } from '../playbook/reading/words';

const MAX_SHOWN = 400;

const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;

/**
 * The customer's whole sentences that hold these words, so that "broken" cannot be lifted out of "not broken".
 * Undefined if they never wrote them. Case and punctuation may differ.
 */
export function sentencesQuoted({ earlier, topicMessages }: AgentSession, words: string): string | undefined {
  const quoted = spaced(words);
  if (quoted.trim() === '') return undefined;
  const text = [...earlier, ...topicMessages].findLast((message) =>
    spaced(message.text ?? '').includes(quoted),
  )?.text;
  if (text === undefined) return undefined;
  const sentences = sentencesOf(text);
  const holds = (some: string[]): boolean => spaced(some.join('')).includes(quoted);
  const upToEnd = sentences.slice(0, sentences.findIndex((_, at) => holds(sentences.slice(0, at + 1))) + 1);
  const fewest = upToEnd.slice(upToEnd.findLastIndex((_, at) => holds(upToEnd.slice(at))));
  const shown = fewest.join('').replace(/\s+/g, ' ').trim();
  return shown.length > MAX_SHOWN ? `${shown.slice(0, MAX_SHOWN)}…` : shown;
}

const COUNTRY_NAMES = (['long', 'short'] as const).map(
  (style) => new Intl.DisplayNames('en', { type: 'region', style }),
);

const folded = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();

/** The customer wrote every part. A country counts by its name, or by its code in capitals, since "us" is a word. */
export function isAddressQuoted(session: AgentSession, address: Address): boolean {
  const { line1, line2 = '', city, region = '', postalCode, country } = address;
  const text = typedIn(session).join('\n');
  const isWritten = (part: string): boolean =>
    part.trim() === '' || (folded(text).includes(folded(part)) && spaced(text).includes(spaced(part)));
  const names = [
    ...COUNTRY_NAMES.flatMap((each) => each.of(country) ?? []),
    ...(country === 'US' ? ['USA'] : []),
  ];
  const hasCountry =
    text.split(/[^\p{L}]+/u).includes(country) || names.some((name) => name !== country && isWritten(name));
  return hasCountry && [line1, line2, city, region, postalCode].every(isWritten);
}
