import { MAX_NESTING, TOO_DEEP } from '@redress/contracts';
import { BadFile } from '@redress/shop-records';
import { TokenParser, TokenType, Tokenizer } from '@streamparser/json';
import { chunksOf, type TextFile } from './text';

const MAX_RECORD_LENGTH = 4 * 2 ** 20;

const DEPTH_CHANGES: Partial<Record<TokenType, number>> = {
  [TokenType.LEFT_BRACE]: 1,
  [TokenType.LEFT_BRACKET]: 1,
  [TokenType.RIGHT_BRACE]: -1,
  [TokenType.RIGHT_BRACKET]: -1,
};

export interface JsonEntry {
  /** The top-level key that it is under. Absent for a whole document, or an entry of a top-level list. */
  under?: string;
  /** The value's index in a list, or its key in an object. Absent for a whole document. */
  key?: string | number;
  value: unknown;
}

/** Keeps a number's text, so that no amount passes through a float. */
class DigitsTokenizer extends Tokenizer {
  digits = '';

  protected override parseNumber(digits: string): number {
    this.digits = digits;
    return 0;
  }
}

/**
 * The entries of a top-level list, or those under the keys `collections` and then what is left of the document.
 * Numbers arrive as their text. Documents may follow one another, as pages of an API do when saved to one file.
 */
export async function* entriesOf(file: TextFile, collections: readonly string[]): AsyncGenerator<JsonEntry> {
  const isList = file.head.trimStart().startsWith('[');
  const paths = isList ? ['$.*'] : ['$', ...collections.map((name) => `$.${name}.*`)];
  const tokenizer = new DigitsTokenizer();
  const parser = new TokenParser({ paths, separator: '' });
  const entries: JsonEntry[] = [];
  let unfinished = 0;
  let depth = 0;
  tokenizer.onToken = (token) => {
    depth += DEPTH_CHANGES[token.token] ?? 0;
    if (depth > MAX_NESTING) throw new BadFile(`it ${TOO_DEEP}.`);
    parser.write(
      token.token === TokenType.NUMBER ? { token: TokenType.STRING, value: tokenizer.digits } : token,
    );
  };
  parser.onValue = ({ value, key, parent, stack }) => {
    entries.push({ under: stack[1]?.key?.toString(), key, value });
    unfinished = 0;
    if (Array.isArray(parent)) parent.pop();
    else if (parent && key !== undefined) Reflect.deleteProperty(parent, key);
  };

  function* after(step: () => void): Generator<JsonEntry> {
    try {
      step();
    } catch (error) {
      yield* entries;
      if (error instanceof BadFile) throw error;
      throw new BadFile(`it is not JSON, or is cut short (${error instanceof Error ? error.message : ''}).`);
    }
    yield* entries.splice(0);
  }

  for await (const chunk of chunksOf(file)) {
    unfinished += chunk.length;
    yield* after(() => tokenizer.write(chunk));
    if (unfinished > MAX_RECORD_LENGTH) throw new BadFile('it has a record that is larger than 4 MB.');
  }
  yield* after(() => {
    tokenizer.end();
    if (!parser.isEnded) parser.end();
  });
}
