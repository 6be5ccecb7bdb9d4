import { setImmediate as nextTurn } from 'node:timers/promises';
import { SECOND } from '@redress/contracts';
import { TURNS, type Contender } from './contender';

export interface Speed {
  cases: number;
  casesPerSecond: number;
  /** The latency of one customer turn. */
  p50Ms: number;
  p99Ms: number;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? NaN;
}

/** A closed loop: each of so many customers opens a new case as soon as the last has ended. */
export class Load {
  private stocked: number;

  constructor(
    private readonly contender: Contender,
    private readonly concurrency: number,
    public casesRun = 0,
  ) {
    this.stocked = casesRun;
  }

  /** Runs ever larger batches for about that long, and answers how many cases would fill a second. */
  async warmUp(seconds: number): Promise<number> {
    let rate = 0;
    for (let spent = 0; spent < seconds;) {
      const { cases, casesPerSecond } = await this.run(this.inWholeWaves(rate));
      spent += cases / casesPerSecond;
      rate = casesPerSecond;
    }
    return rate;
  }

  /** Rounds up, so that no run ends with some customers idle. */
  inWholeWaves(cases: number): number {
    return Math.max(1, Math.round(cases / this.concurrency)) * this.concurrency;
  }

  async stockFor(cases: number): Promise<void> {
    const from = this.stocked;
    this.stocked = Math.max(from, this.casesRun + cases);
    await this.contender.stock?.(from, this.stocked);
  }

  async run(cases: number): Promise<Speed> {
    await this.stockFor(cases);
    const end = this.casesRun + cases;
    const turnsMs: number[] = [];
    const customer = async (): Promise<void> => {
      while (this.casesRun < end) {
        const caseNumber = this.casesRun++;
        for (const turn of TURNS) {
          const sentAt = performance.now();
          await nextTurn(); // a request comes in through the event loop, and its wait there counts
          await this.contender.turn(caseNumber, turn);
          turnsMs.push(performance.now() - sentAt);
        }
      }
    };
    const startedAt = performance.now();
    await Promise.all(Array.from({ length: this.concurrency }, customer));
    await this.contender.settle?.();
    const casesPerSecond = (cases * SECOND) / (performance.now() - startedAt);
    return { cases, casesPerSecond, p50Ms: quantile(turnsMs, 0.5), p99Ms: quantile(turnsMs, 0.99) };
  }
}
