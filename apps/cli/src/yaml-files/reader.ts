import { InvalidInput, MAX_INPUT_BYTES, parse, type DtoClass } from '@redress/contracts';
import { ConfigError, readYamlText } from '@redress/platform';
import { printable } from '@redress/terminal';
import {
  LineCounter,
  isMap,
  isNode,
  isScalar,
  parseDocument,
  visit,
  type Document,
  type Pair,
  type YAMLMap,
} from 'yaml';

export interface Mistake {
  offset: number;
  message: string;
}

export interface FileKind<T extends object> {
  noun: string;
  /** A command that prints such a file. */
  printedBy: string;
  shape: DtoClass<T>;
  /** Finds what the shape cannot see or place. It may write out a short form. */
  mistakesIn(contents: YAMLMap): Mistake[];
}

const MAX_MISTAKES_SHOWN = 20;

/** JSON is YAML too, so one reader serves both. Mistakes are printed as `FILE:LINE:COLUMN: what is wrong`. */
export function readYamlFile<T extends object>(file: string, kind: FileKind<T>): T {
  const lineCounter = new LineCounter();
  const document = parseDocument(readYamlText(file, MAX_INPUT_BYTES), {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
  });
  const outcome = contentsOf(document, kind);
  if (!Array.isArray(outcome)) return outcome;
  for (const { offset, message } of outcome.slice(0, MAX_MISTAKES_SHOWN)) {
    const { line, col } = lineCounter.linePos(offset);
    console.error(printable(`${file}:${line}:${col}: ${message}`));
  }
  throw new ConfigError(`${file} is not a valid ${kind.noun}.`);
}

function contentsOf<T extends object>(document: Document, kind: FileKind<T>): T | Mistake[] {
  // After the first error of syntax, the rest are mostly its echoes.
  const [broken] = [...document.errors, ...document.warnings];
  if (broken) {
    const message =
      broken.code === 'MULTIPLE_DOCS'
        ? `a file holds one ${kind.noun}, and a second begins here`
        : broken.message;
    return [{ offset: broken.pos[0], message }];
  }
  if (!isMap(document.contents)) {
    const found = document.contents === null ? 'the file is empty' : `this is not a ${kind.noun}`;
    return [{ offset: 0, message: `${found}. \`${kind.printedBy}\` prints one to start from` }];
  }
  const mistakes = [...repetitionsIn(document), ...kind.mistakesIn(document.contents)];
  if (mistakes.length > 0) return mistakes;
  try {
    return parse(kind.shape, document.toJS(), { exact: true });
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

export const nameOf = ({ key }: Pair): string => (isScalar(key) ? (key.source ?? '') : String(key));

export const offsetOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

/** A missing field is placed at what should hold it. */
function offsetOfField(document: Document, field: string): number {
  const path = field.split(/[.[\]]+/).filter((step) => step !== '');
  while (path.length > 0 && !document.hasIn(path)) path.pop();
  return offsetOf(document.getIn(path, true));
}
