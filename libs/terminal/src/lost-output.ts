import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';

/** A reader such as `head` closes the pipe when it has had enough. */
export const isClosedPipe = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && (error.code === 'EPIPE' || error.code === 'ECONNRESET');

/** `console.log` hides a failed write. The command still runs to its end, so that no change is left half made. */
export function failOnLostOutput(): void {
  let cause: string | undefined;
  const note = (error: unknown): void => {
    if (!isClosedPipe(error)) cause ??= error instanceof Error ? error.message : String(error);
  };
  const stdout: NodeJS.WritableStream = process.stdout.on('error', note);
  // Node's own writer for a file takes a write that a full disk cut short for a whole one.
  if (!(stdout instanceof Socket))
    process.stdout._write = (chunk: Buffer, _encoding, done): void => {
      try {
        if (cause === undefined) writeFileSync(process.stdout.fd, chunk);
      } catch (error) {
        note(error);
      }
      done();
    };
  process.on('exit', () => {
    if (cause === undefined) return;
    console.error(`redress: The output could not be written: ${cause}`);
    process.exitCode = 1;
  });
}
