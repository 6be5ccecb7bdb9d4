import { SECOND } from '@redress/contracts';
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
