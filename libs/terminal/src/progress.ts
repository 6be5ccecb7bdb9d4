const CLEAR_LINE = '\r\x1b[K';
const CELLS = 25;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Only a terminal gets a bar. `share` runs from 0 to 1. */
export function drawBar(share: number, label: string): void {
  const bar = '█'.repeat(Math.floor(Math.min(share, 1) * CELLS)).padEnd(CELLS, '░');
  if (process.stderr.isTTY) process.stderr.write(`${CLEAR_LINE}${bar} ${label}`);
}

export function clearBar(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}
