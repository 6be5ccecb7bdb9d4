import { MAX_NESTING, TOO_DEEP } from '@redress/contracts';
import { CST, Lexer, Parser } from 'yaml';
import { ConfigError } from './settings';
import { readTextFile } from './text-file';

/** Text that is pasted from a web page has no-break spaces. Where YAML needs a space they stand for one, and inside a value they stay. */
const SPACES_OF_SYNTAX =
  /(?<=^|[:,{[-])[ \u00a0\u2007\u202f]+|(?<![ \u00a0\u2007\u202f])[ \u00a0\u2007\u202f]+(?=$|[#}\]])/gm;

/** The text of a YAML file that is safe to parse. The library recurses, so depth is checked a token at a time first. */
export function readYamlText(path: string, maxBytes: number): string {
  const text = readTextFile(path, maxBytes)
    .replace(/\r(?!\n)/g, '\n')
    .replace(SPACES_OF_SYNTAX, (spaces) => ' '.repeat(spaces.length));
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.filter(CST.isCollection).length <= MAX_NESTING) continue;
    const line = text.slice(0, parser.offset).split('\n').length;
    throw new ConfigError(`Cannot read ${path}: line ${line} ${TOO_DEEP}.`);
  }
  return text;
}
