import type {
  CaseCounts,
  Durations,
  ModelTotals,
  Overview,
  RefundTotal,
  TakeoverCause,
  Takeovers,
} from '@redress/api';
import { compareTimes, sum, type ModelUsage } from '@redress/contracts';
import { verifiedAt, type Standing } from './standing';

function increase<Key>(counts: Map<Key, number>, key: Key, by: number): void {
  const count = (counts.get(key) ?? 0) + by;
  if (count === 0) counts.delete(key);
  else counts.set(key, count);
}

const mostFirst = (a: { count: number }, b: { count: number }): number => b.count - a.count;

export interface Sums {
  readonly cases: CaseCounts;
  readonly model: ModelTotals;
  readonly handoffs: Map<string, number>;
  modelTurns: number;
  readonly takeovers: Map<string, TakeoverCause>;
  readonly refunds: Map<string, RefundTotal>;
  /** How many cases took each time, to two significant digits. */
  readonly durations: Map<number, number>;
}

const noSums = (): Sums => ({
  cases: { opened: 0, verified: 0, unverified: 0, open: 0, handedOff: 0 },
  model: { modelCalls: 0, inputTokens: 0, outputTokens: 0, modelMs: 0 },
  handoffs: new Map(),
  modelTurns: 0,
  takeovers: new Map(),
  refunds: new Map(),
  durations: new Map(),
});

/** The sums of one day, or of several. Its size does not grow with the number of cases. */
export class Tally {
  constructor(readonly sums = noSums()) {}

  /** A sign of -1 takes back what the case added while it stood so. */
  countCase(standing: Standing, sign: 1 | -1): void {
    const at = verifiedAt(standing);
    this.sums.cases.opened += sign;
    this.sums.cases[at !== undefined ? 'verified' : standing.resolved ? 'unverified' : 'open'] += sign;
    if (standing.ticketId !== undefined) this.sums.cases.handedOff += sign;
    if (at !== undefined) {
      const ms = Math.max(0, compareTimes(at, standing.openedAt));
      increase(this.sums.durations, Number(ms.toPrecision(2)), sign);
    }
    for (const { reason, currency, amount } of standing.refunds)
      this.addRefunds({ reason, currency, count: sign, amount: sign * amount });
  }

  countHandoff(cause: string): void {
    increase(this.sums.handoffs, cause, 1);
  }

  countModelCall({ inputTokens, outputTokens, latencyMs }: ModelUsage): void {
    this.addModel({ modelCalls: 1, inputTokens, outputTokens, modelMs: latencyMs });
  }

  countModelTurn(): void {
    this.sums.modelTurns += 1;
  }

  addTakeovers({ cause, count, providerError }: TakeoverCause): void {
    const before = this.sums.takeovers.get(cause);
    this.sums.takeovers.set(cause, {
      cause,
      count: (before?.count ?? 0) + count,
      providerError: providerError ?? before?.providerError,
    });
  }

  /** Days are added oldest first, so that the provider's newest error is the one kept. */
  add(other: Tally): this {
    for (const name of ['opened', 'verified', 'unverified', 'open', 'handedOff'] as const)
      this.sums.cases[name] += other.sums.cases[name];
    this.addModel(other.sums.model);
    this.sums.modelTurns += other.sums.modelTurns;
    for (const takeovers of other.sums.takeovers.values()) this.addTakeovers(takeovers);
    for (const [cause, count] of other.sums.handoffs) increase(this.sums.handoffs, cause, count);
    for (const [ms, count] of other.sums.durations) increase(this.sums.durations, ms, count);
    for (const total of other.sums.refunds.values()) this.addRefunds(total);
    return this;
  }

  summary(): Pick<Overview, 'cases' | 'handoffs' | 'refunds' | 'timeToResolve' | 'model' | 'takeovers'> {
    return {
      cases: this.sums.cases,
      handoffs: [...this.sums.handoffs].map(([cause, count]) => ({ cause, count })).sort(mostFirst),
      refunds: [...this.sums.refunds.values()].filter(({ count }) => count > 0).sort(mostFirst),
      timeToResolve: this.timeToResolve(),
      model: this.sums.model,
      takeovers: this.takeoverSummary(),
    };
  }

  private takeoverSummary(): Takeovers | undefined {
    if (this.sums.modelTurns === 0) return undefined;
    const causes = [...this.sums.takeovers.values()].sort(mostFirst);
    return { modelTurns: this.sums.modelTurns, count: sum(causes.map(({ count }) => count)), causes };
  }

  private addModel(totals: ModelTotals): void {
    for (const name of ['modelCalls', 'inputTokens', 'outputTokens', 'modelMs'] as const)
      this.sums.model[name] += totals[name];
  }

  private addRefunds({ reason, currency, count, amount }: RefundTotal): void {
    const key = `${reason} ${currency}`;
    const before = this.sums.refunds.get(key) ?? { count: 0, amount: 0 };
    this.sums.refunds.set(key, {
      reason,
      currency,
      count: before.count + count,
      amount: before.amount + amount,
    });
  }

  /** Percentiles go by nearest rank. */
  private timeToResolve(): Durations | undefined {
    if (this.sums.durations.size === 0) return undefined;
    const quickestFirst = [...this.sums.durations].sort(([a], [b]) => a - b);
    const total = sum([...this.sums.durations.values()]);
    const percentile = (percent: number): number => {
      let passed = 0;
      return quickestFirst.find(([, count]) => (passed += count) * 100 >= percent * total)?.[0] ?? 0;
    };
    return { medianMs: percentile(50), p90Ms: percentile(90) };
  }
}
