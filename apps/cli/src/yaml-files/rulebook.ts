import {
  MAX_AMOUNT,
  PlainRule,
  Rulebook,
  fieldsOf,
  isAmount,
  isCurrency,
  type Field,
} from '@redress/contracts';
import { closest, distance } from 'fastest-levenshtein';
import { YAMLMap, isMap, isNode, isScalar, isSeq, type Pair } from 'yaml';
import { nameOf, offsetOf, readYamlFile, type Mistake } from './reader';

export const readRulebook = (file: string): Rulebook =>
  readYamlFile(file, {
    noun: 'rulebook',
    printedBy: 'redress policy show',
    shape: Rulebook,
    mistakesIn: (contents) => mistakesIn(contents, { nested: Rulebook }, ''),
  });

/** Finds what `parse` cannot see or place, since it gets values and not their spelling. */
function mistakesIn(
  node: unknown,
  { nested, constraint }: Pick<Field, 'nested' | 'constraint'>,
  path: string,
): Mistake[] {
  if (isSeq(node))
    return node.items.flatMap((item, i) => mistakesIn(item, { nested, constraint }, `${path}[${i}]`));
  if (!isMap(node)) return [];
  if (!nested)
    return constraint?.schema.type === 'object'
      ? node.items.flatMap((pair) => mistakesInAmount(pair, path))
      : [];
  const fields = fieldsOf(nested);
  return node.items.flatMap((pair) => {
    const name = nameOf(pair);
    const at = path === '' ? name : `${path}.${name}`;
    const field = fields.get(name);
    const offset = offsetOf(pair.key);
    if (!field) return [{ offset, message: `${at} is not a known field. ${hint(name, [...fields.keys()])}` }];
    const { value } = pair;
    if (at === 'returnAddress' && isCutByComment(value))
      return [{ offset, message: `${at} ends at the #, which starts a comment. Put the address in quotes` }];
    if (isNode(value) && !(isScalar(value) && value.value === null)) return mistakesIn(value, field, at);
    // `parse` takes null for absent, which would silently remove a rule or a cap.
    if (field.nested !== PlainRule || (isScalar(value) && value.source !== ''))
      return [
        { offset, message: `${at} has no value. Give it one${field.optional ? ', or remove the line' : ''}` },
      ];
    pair.value = new YAMLMap();
    return [];
  });
}

/** YAML reads `Unit #4, Leeds` as `Unit`. */
const isCutByComment = (node: unknown): boolean =>
  isScalar(node) && node.type === 'PLAIN' && /^\S/.test(node.comment ?? '');

function mistakesInAmount(pair: Pair, path: string): Mistake[] {
  const code = nameOf(pair);
  const isKnown: boolean = isCurrency(code);
  if (!isKnown) {
    const advice = /^\d+$/.test(code)
      ? 'Write amounts without commas'
      : 'It must be in ISO 4217 and in capitals, such as USD';
    return [{ offset: offsetOf(pair.key), message: `${path}: ${code} is not a currency code. ${advice}` }];
  }
  // YAML reads 100.00 as 100, which would be 1.00.
  const { value } = pair;
  if (isScalar(value) && isAmount(value.value) && String(value.value) === value.source) return [];
  const message = `${path}.${code} must be minor units in plain digits, such as 10000 for 100.00 USD, up to ${MAX_AMOUNT}`;
  return [{ offset: offsetOf(value ?? pair.key), message }];
}

function hint(name: string, known: string[]): string {
  if (known.length === 0) return 'This rule has nothing to set';
  const lower = known.map((each) => each.toLowerCase());
  const nearest = closest(name.toLowerCase(), lower);
  return distance(name.toLowerCase(), nearest) <= nearest.length / 2
    ? `Did you mean ${known[lower.indexOf(nearest)] ?? nearest}?`
    : `The fields here are ${known.join(', ')}`;
}
