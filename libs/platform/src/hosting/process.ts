import { setFlagsFromString } from 'node:v8';
import { SECOND } from '@redress/contracts';
import { DataFolderError, isCorruption } from '@redress/event-store';
import { ConfigError } from '../config/settings';
import type { Host } from './host';

const LAST_OUTPUT_MS = 2 * SECOND;

/** Node would wait for ever to hand the last log lines to a reader that has stalled. */
function abandonUnreadOutput(): void {
  setInterval(() => {
    if (process.stdout.writableLength > 0) process.exit();
  }, LAST_OUTPUT_MS).unref();
}

/** The first SIGINT or SIGTERM stops the host in good order. A second one ends the process at once. */
export function stopOnSignal(host: Pick<Host, 'stop'>): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      resolve(host.stop().finally(abandonUnreadOutput));
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}

/** Logs that it is serving only once a signal is handled: whoever waits for that line may send one at once. */
export function serveUntilSignal(host: Host, links: Record<string, string> = {}): Promise<void> {
  const stopped = stopOnSignal(host);
  host.logger.info({ url: host.url, ...links }, 'serving');
  return stopped;
}

/** Ends the process with one message. A fault's stack is shown at the debug level. */
export function exitWith(error: unknown, printable = (text: string): string => text): never {
  const isUsers = error instanceof ConfigError || error instanceof DataFolderError;
  if (!isUsers && process.env.REDRESS_LOG_LEVEL === 'debug') console.error(error);
  else console.error(`redress: ${printable(isUsers ? error.message : describeFault(error))}`);
  process.exit(1);
}

/** Node would print a stack for an error that nothing catches. */
export function exitOnUncaught(printable?: (text: string) => string): void {
  process.on('uncaughtException', (error) => exitWith(error, printable));
}

function describeFault(error: unknown): string {
  if (isCorruption(error))
    return `A database is damaged (${error.message}). \`redress replay read-models --repair\` mends a read model; anything else needs a backup.`;
  return `${messageOf(error)} (REDRESS_LOG_LEVEL=debug shows where this failed)`;
}

export function messageOf(error: unknown): string {
  // A connection that failed at each of a host's addresses has no message of its own.
  const first: unknown = error instanceof AggregateError ? (error.errors[0] ?? error) : error;
  return first instanceof Error ? first.message : String(first);
}

export function keepHeapSmall(): void {
  // Left alone, V8 lets a heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  // It also takes whatever outlives a commit for long-lived, and then makes its like in the old generation.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
