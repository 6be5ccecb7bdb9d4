import { readFile, stat } from 'node:fs/promises';
import {
  InvalidInput,
  MAX_AMOUNT,
  MAX_INPUT_BYTES,
  PlainRule,
  Rulebook,
  fieldsOf,
  isAmount,
  isCurrency,
  parse,
  type Field,
} from '@redress/contracts';
import { ConfigError } from '@redress/platform';
import { closest, distance } from 'fastest-levenshtein';
import {
  LineCounter,
  YAMLMap,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  visit,
  type Document,
  type Pair,
} from 'yaml';
import { printable } from './terminal';

interface Mistake {
  offset: number;
  message: string;
}

const MAX_MISTAKES_SHOWN = 20;

/** JSON is YAML too, so one reader serves both. Mistakes are printed as `FILE:LINE:COLUMN: what is wrong`. */
export async function readRulebook(file: string): Promise<Rulebook> {
  const lineCounter = new LineCounter();
  const document = parseDocument(await readText(file), {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
  });
  const outcome = rulebookIn(document);
  if (!Array.isArray(outcome)) return outcome;
  for (const { offset, message } of outcome.slice(0, MAX_MISTAKES_SHOWN)) {
    const { line, col } = lineCounter.linePos(offset);
    console.error(printable(`${file}:${line}:${col}: ${message}`));
  }
  throw new ConfigError(`${file} is not a valid rulebook.`);
}

async function readText(file: string): Promise<string> {
  try {
    const stats = await stat(file);
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > MAX_INPUT_BYTES) throw new Error(`it is larger than ${MAX_INPUT_BYTES / 1024} KB`);
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
  } catch (error) {
    throw new ConfigError(`Cannot read ${file}: ${error instanceof Error ? error.message : String(error)}.`);
  }
}

function rulebookIn(document: Document): Rulebook | Mistake[] {
  // After the first error of syntax, the rest are mostly its echoes.
  const [broken] = [...document.errors, ...document.warnings];
  if (broken) {
    const message =
      broken.code === 'MULTIPLE_DOCS'
        ? 'a file holds one rulebook, and a second begins here'
        : broken.message;
    return [{ offset: broken.pos[0], message }];
  }
  if (!isMap(document.contents)) {
    const found = document.contents === null ? 'the file is empty' : 'this is not a rulebook';
    return [{ offset: 0, message: `${found}. \`redress policy show\` prints one to start from` }];
  }
  const mistakes = [
    ...repetitionsIn(document),
    ...mistakesIn(document.contents, { schema: {}, nested: Rulebook }, ''),
  ];
  if (mistakes.length > 0) return mistakes;
  try {
    return parse(Rulebook, document.toJS(), { exact: true });
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    return error.errors.map(({ field, message }) => ({
      offset: offsetOfField(document, field),
      message: `${field} ${message}`,
    }));
  }
}

/** The library places a repeated key on the wrong line when the one before it has no value. */
function repetitionsIn(document: Document): Mistake[] {
  const mistakes: Mistake[] = [];
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const pair of items) {
        const name = nameOf(pair);
        if (seen.has(name)) mistakes.push({ offset: offsetOf(pair.key), message: `${name} is given twice` });
        seen.add(name);
      }
    },
    Alias(_, alias) {
      mistakes.push({ offset: offsetOf(alias), message: `write the value out in place of *${alias.source}` });
    },
  });
  return mistakes;
}

/** Finds what `parse` cannot see or place, since it gets values and not their spelling. */
function mistakesIn(node: unknown, { nested, schema }: Field, path: string): Mistake[] {
  if (isSeq(node))
    return node.items.flatMap((item, i) => mistakesIn(item, { nested, schema }, `${path}[${i}]`));
  if (!isMap(node)) return [];
  if (!nested)
    return schema.type === 'object' ? node.items.flatMap((pair) => mistakesInAmount(pair, path)) : [];
  const fields = fieldsOf(nested);
  return node.items.flatMap((pair) => {
    const name = nameOf(pair);
    const at = path === '' ? name : `${path}.${name}`;
    const field = fields.get(name);
    const offset = offsetOf(pair.key);
    if (!field) return [{ offset, message: `${at} is not a known field. ${hint(name, [...fields.keys()])}` }];
    const { value } = pair;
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

const nameOf = ({ key }: Pair): string => (isScalar(key) ? (key.source ?? '') : String(key));

const offsetOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

/** A missing field is placed at what should hold it. */
function offsetOfField(document: Document, field: string): number {
  const path = field.split(/[.[\]]+/).filter((step) => step !== '');
  while (path.length > 0 && !document.hasIn(path)) path.pop();
  return offsetOf(document.getIn(path, true));
}
