/** How deeply lists and objects may nest in any input. Parsers and digests recurse, and the stack is finite. */
export const MAX_NESTING = 64;

export const TOO_DEEP = `is nested more than ${MAX_NESTING} levels deep`;

/** Reads the text once and builds nothing, so it can come before a parser. The text need not be valid JSON. */
export function nestsTooDeeply(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let i = 0; i < json.length && depth <= MAX_NESTING; i += 1) {
    const char = json[i];
    if (char === '"') inString = !inString;
    else if (inString) i += char === '\\' ? 1 : 0;
    else if (char === '[' || char === '{') depth += 1;
    else if (char === ']' || char === '}') depth -= 1;
  }
  return depth > MAX_NESTING;
}
