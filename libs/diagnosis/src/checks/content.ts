// Reads a span's input or output, whatever its shape.
import { stemmer } from 'stemmer';
import { isRecord } from '../trace';

const FILLER = new Set(
  `a about after again all already also am an and any are as at be because been before being both but by can cannot
  could did do does due each for from get had has have he her here him his how i if in into is it its just may me more
  must my no nor not now of on once one only or other our out please she should since so some than that the their them
  then there these they this those to too two up us very was we were what when where which while who why will with
  would yes you your`.split(/\s+/),
);

export type Field = [key: string, value: string | number | boolean];

/** Every leaf, under the nearest key. */
export function fieldsIn(value: unknown, key = ''): Field[] {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
    return [[key, value]];
  if (Array.isArray(value)) return value.flatMap((each) => fieldsIn(each, key));
  return isRecord(value) ? Object.entries(value).flatMap(([name, each]) => fieldsIn(each, name)) : [];
}

export const valuesIn = (value: unknown): string =>
  fieldsIn(value)
    .map(([, leaf]) => leaf)
    .join('\n');

export const textIn = (value: unknown): string =>
  fieldsIn(value)
    .map((field) => field.join(' '))
    .join('\n');

export function wordsIn(text: string): string[] {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
  return (spaced.match(/\p{L}{3,}/gu) ?? []).filter((word) => !FILLER.has(word));
}

export const stemsIn = (text: string): Set<string> => new Set(wordsIn(text).map(stemmer));

export const sharedBy = (a: ReadonlySet<string>, b: ReadonlySet<string>): number =>
  [...a].filter((stem) => b.has(stem)).length;

export const numbersIn = (text: string): number[] =>
  (text.match(/\d+(?:,\d{3})*(?:\.\d+)?/g) ?? []).map((digits) => Number(digits.replaceAll(',', '')));

export const sentencesIn = (value: unknown): string[] =>
  fieldsIn(value).flatMap(([, leaf]) => (typeof leaf === 'string' ? leaf.split(/(?<=[.!?;])\s+|\n/) : []));

export function quoted(value: unknown): string {
  const text = typeof value === 'string' ? value.replace(/\s+/g, ' ') : JSON.stringify(value ?? null);
  const start = text.length > 160 ? `${text.slice(0, 160)}…` : text;
  return typeof value === 'string' ? `"${start}"` : start;
}
