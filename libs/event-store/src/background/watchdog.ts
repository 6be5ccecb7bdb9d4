import { MINUTE } from '@redress/contracts';

/** Longer than the longest timeout that a model can be given. */
const LONGEST_STEP_MS = 6 * MINUTE;
const LONGEST_FAILING_MS = 3 * MINUTE;
/** Fewer customers than this may simply have bad streams, which is no reason to stop serving the others. */
const CUSTOMERS_FAILING = 3;

/** Tells when a worker is stuck. It reads the stopwatch, since a clock that is put forward makes nothing stuck. */
export class Watchdog {
  private readonly stepsSince = new Map<string, number>();
  /** The streams that have met a bug since any work last succeeded. */
  private readonly failing = new Map<string, { customerId?: string; since: number; cause: string }>();

  constructor(private readonly worker: string) {}

  stepBegan(id: string): void {
    this.stepsSince.set(id, performance.now());
  }

  attemptEnded(id: string): void {
    this.stepsSince.delete(id);
  }

  succeeded(): void {
    this.failing.clear();
  }

  /** The stream is no longer due, or waits for something else. */
  forget(id: string): void {
    this.failing.delete(id);
  }

  /** Only the error's name is kept, since readiness is public and a message may quote a record. */
  metBug(id: string, customerId: string | undefined, { name }: Error): void {
    this.failing.set(id, {
      customerId,
      since: this.failing.get(id)?.since ?? performance.now(),
      cause: name,
    });
  }

  check(): void {
    const now = performance.now();
    if ([...this.stepsSince.values()].some((since) => now - since > LONGEST_STEP_MS))
      throw this.stuck(`an attempt has not ended in ${LONGEST_STEP_MS / MINUTE} minutes`);
    const long = [...this.failing.values()].filter(({ since }) => now - since > LONGEST_FAILING_MS);
    if (new Set(long.map(({ customerId }) => customerId)).size < CUSTOMERS_FAILING) return;
    const causes = [...new Set(long.map(({ cause }) => cause))].join(', ');
    throw this.stuck(`all its work has failed for ${LONGEST_FAILING_MS / MINUTE} minutes, with ${causes}`);
  }

  private stuck(cause: string): Error {
    return new Error(`The ${this.worker} worker is stuck: ${cause}`);
  }
}
