import { fstatSync, writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { lossNotice } from './loss-notice';

const STDOUT = 1;

/**
 * Standard output, where it is a file. A line that the disk refuses is lost and counted. Pino's own writer throws
 * instead, and then retries for ever as the process exits.
 */
export class LogFile {
  private lost = 0;
  private cause = '';

  write(line: string): void {
    if (!this.resume() || !this.append(line)) this.lost += 1;
  }

  /** Throws for as long as the file takes no more. */
  check(): void {
    if (!this.resume()) throw new Error(`The log cannot be written: ${this.cause}`);
  }

  private resume(): boolean {
    if (this.lost === 0) return true;
    // The last line before the failure may have been cut short.
    if (this.append(`\n${lossNotice(this.lost, this.cause)}`)) this.lost = 0;
    return this.lost === 0;
  }

  private append(text: string): boolean {
    const bytes = Buffer.from(text);
    try {
      for (let written = 0; written < bytes.length;) written += writeSync(STDOUT, bytes, written);
      return true;
    } catch (error) {
      this.cause = error instanceof Error ? error.message : String(error);
      return false;
    }
  }
}

function isFile(): boolean {
  const output = fstatSync(STDOUT);
  return output.isFile() || (output.isCharacterDevice() && !isatty(STDOUT));
}

/** One for the process, as its standard output is. Undefined for a pipe or a terminal. */
export const logFile = isFile() ? new LogFile() : undefined;
