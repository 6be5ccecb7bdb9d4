import { MAX_NESTING, TOO_DEEP } from '@redress/contracts';
import { CST, Lexer, Parser } from 'yaml';
import { ConfigError } from './settings';
import { readTextFile } from './text-file';

/** The text of a YAML file that is safe to parse. The library recurses, so depth is checked a token at a time first. */
export function readYamlText(path: string, maxBytes: number): string {
  const text = readTextFile(path, maxBytes);
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.filter(CST.isCollection).length <= MAX_NESTING) continue;
    const line = text.slice(0, parser.offset).split('\n').length;
    throw new ConfigError(`Cannot read ${path}: line ${line} ${TOO_DEEP}.`);
  }
  return text;
}
