import { SECOND, Wait } from '@redress/contracts';

const FAILURES_TO_OPEN = 5;
const OPEN_FOR_MS = 30 * SECOND;

/** A request that is refused or badly answered may be one customer's doing, and must not take the model from the rest. */
const OUTAGE = /^model_(timed_out|unreachable|http_(401|402|403|404|408|429|5\d\d))$/;

type Admission = 'call' | 'probe' | 'skip';

/** Skips a model that keeps failing. After a pause, one call at a time finds out whether it is back. */
export class CircuitBreaker {
  private failures = 0;
  private pause?: Wait;
  private probing = false;

  admit(now: string): Admission {
    if (this.pause === undefined) return 'call';
    if (this.probing || !this.pause.isOver(now)) return 'skip';
    this.probing = true;
    return 'probe';
  }

  /** Every admitted call ends here, with its failure's cause if it had one. */
  ended(admission: Admission, now: string, cause?: string): void {
    if (admission === 'probe') this.probing = false;
    if (cause === undefined) {
      this.failures = 0;
      this.pause = undefined;
    } else if (OUTAGE.test(cause) && ++this.failures >= FAILURES_TO_OPEN) {
      this.pause = new Wait(now, OPEN_FOR_MS);
    }
  }
}
