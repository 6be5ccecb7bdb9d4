import { sameData } from '@redress/contracts';
import { isObject } from 'class-validator';

/** Keys whose entries may be added to. */
const COLLECTIONS = ['channels', 'operations', 'messages', 'schemas', 'properties'];
const PROSE = ['info', 'description', 'summary', 'example', 'x-extensible-enum'];

const entriesOf = (value: unknown): Map<string, unknown> =>
  new Map(isObject(value) || Array.isArray(value) ? Object.entries(value) : []);

/** Where a rule may be loosened, by the path of its schema. */
export interface Leeway {
  /** A list of codes may grow, and a list that had entries may be empty. */
  values?: (path: string) => boolean;
  /** A field may become optional. */
  required?: (path: string) => boolean;
}

/**
 * Every difference between two documents that is not a pure addition. Services upgrade in any order, so each side
 * of a message may be the older one: loosening a rule breaks an old reader, just as tightening it breaks an old writer.
 */
export function breakingChanges(
  before: unknown,
  after: unknown,
  leeway: Leeway = {},
  path = '',
  isCollection = false,
): string[] {
  const [was, is] = [entriesOf(before), entriesOf(after)];
  return [...new Set([...was.keys(), ...is.keys()])].flatMap((key) => {
    const [old, now, at] = [was.get(key), is.get(key), `${path}/${key}`];
    if (isCollection ? old === undefined : PROSE.includes(key) || isLoosened(key, old, now, leeway, at))
      return [];
    if (now === undefined) return [`${at} was removed`];
    if (!isCollection && (key === 'required' || key === 'enum')) {
      return sameData(membersOf(old), membersOf(now))
        ? []
        : [`${at} was ${JSON.stringify(old ?? [])} and is ${JSON.stringify(now)}`];
    }
    if (typeof old === 'object' && typeof now === 'object') {
      return breakingChanges(old, now, leeway, at, !isCollection && COLLECTIONS.includes(key));
    }
    return old === now ? [] : [`${at} was ${JSON.stringify(old ?? null)} and is ${JSON.stringify(now)}`];
  });
}

function isLoosened(
  key: string,
  old: unknown,
  now: unknown,
  { values, required }: Leeway,
  at: string,
): boolean {
  if (key === 'required') return Array.isArray(old) && required?.(at) === true && isSubset(now, old);
  if (values?.(at) !== true) return false;
  return key === 'enum' ? old !== undefined && isSubset(old, now) : key === 'minItems' && now === 0;
}

const membersOf = (list: unknown): string[] => [...entriesOf(list).values()].map(String).sort();

const isSubset = (part: unknown, whole: unknown): boolean =>
  membersOf(part).every((member) => membersOf(whole).includes(member));
