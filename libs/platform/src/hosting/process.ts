import { setFlagsFromString } from 'node:v8';
import { DataFolderError } from '@redress/event-store';
import { ConfigError } from '../config/settings';
import type { Host } from './host';

/** The first SIGINT or SIGTERM stops the host in good order. A second one ends the process at once. */
export function stopOnSignal(host: Pick<Host, 'stop'>): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      resolve(host.stop());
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

/** A mistake of the user's gets its message, and only a fault of ours gets a stack trace. */
export function exitWith(error: unknown): never {
  const isUsers = error instanceof ConfigError || error instanceof DataFolderError;
  console.error(isUsers ? `redress: ${error.message}` : error);
  process.exit(1);
}

export function keepHeapSmall(): void {
  // Left alone, V8 lets a heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  // It also takes whatever outlives a commit for long-lived, and then makes its like in the old generation.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
