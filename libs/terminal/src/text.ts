import { styleText } from 'node:util';

/** Text from outside may not move the cursor, retitle the window or reverse a line. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ');

export const print = (...lines: string[]): void => console.log(lines.map(printable).join('\n'));

/** JSON leaves some characters bare that a terminal obeys. Escaped, they parse to the same text. */
export const printableJson = (value: object, indent?: number): string =>
  JSON.stringify(value, null, indent).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export const styled = (style: Parameters<typeof styleText>[0], text: string): string =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

const MARGIN = 10;

/** One speaker's words, wrapped beside their name. */
export function speech(
  speaker: string,
  text: string,
  colour: 'cyan' | 'green' | 'yellow' | 'magenta',
): string {
  const width = process.stdout.isTTY
    ? Math.max(20, Math.min(process.stdout.columns, 100) - MARGIN - 1)
    : Infinity;
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    let line = '';
    for (const word of printable(paragraph).split(' ')) {
      if (line !== '' && line.length + word.length >= width) {
        lines.push(line);
        line = '';
      }
      line += line === '' ? word : ` ${word}`;
    }
    lines.push(line);
  }
  return `${styled(['bold', colour], speaker.padStart(MARGIN - 2))}  ${lines.join(`\n${' '.repeat(MARGIN)}`)}`;
}
