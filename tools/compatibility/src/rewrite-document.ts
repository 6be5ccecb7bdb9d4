import { existsSync, readFileSync, writeFileSync } from 'node:fs';

/** Replaces a published document. If `breaksBetween` finds anything, the file stays and the process fails. */
export function rewriteDocument(
  file: string,
  document: object,
  breaksBetween: (published: unknown, current: unknown) => string[],
): void {
  const text = JSON.stringify(document);
  const breaks = existsSync(file)
    ? breaksBetween(JSON.parse(readFileSync(file, 'utf8')), JSON.parse(text))
    : [];
  if (breaks.length === 0) {
    writeFileSync(file, text);
  } else {
    console.error(['These changes would break a program that is already running:', ...breaks].join('\n  '));
    process.exitCode = 1;
  }
}
