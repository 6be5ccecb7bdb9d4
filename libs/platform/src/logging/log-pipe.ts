import type { Writable } from 'node:stream';
import { lossNotice } from './loss-notice';

const MAX_UNREAD_BYTES = 4 * 2 ** 20;

/**
 * Standard output, where it is a pipe or a terminal. Lines are lost and counted while the reader is too far behind.
 * Pino's own writer keeps them all, and waits for that reader as the process exits.
 */
export class LogPipe {
  private lost = 0;

  constructor(
    private readonly pipe: Writable,
    private readonly maxBytes = MAX_UNREAD_BYTES,
  ) {
    // A reader that has gone is no reason to stop serving.
    pipe.on('error', () => undefined);
    pipe.on('drain', () => {
      if (this.lost > 0) pipe.write(lossNotice(this.lost, 'the reader fell behind'));
      this.lost = 0;
    });
  }

  write(line: string): void {
    if (this.pipe.writableLength > this.maxBytes) this.lost += 1;
    else this.pipe.write(line);
  }
}
