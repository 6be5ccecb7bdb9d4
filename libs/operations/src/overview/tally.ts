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

/** The sums of one day, or of several. Its size does not grow with the number of cases. */
export class Tally {
  readonly cases: CaseCounts = { opened: 0, verified: 0, unverified: 0, open: 0, handedOff: 0 };
  private readonly model: ModelTotals = { modelCalls: 0, inputTokens: 0, outputTokens: 0, modelMs: 0 };
  private readonly handoffs = new Map<string, number>();
  private modelTurns = 0;
  private readonly takeovers = new Map<string, TakeoverCause>();
  private readonly refunds = new Map<string, RefundTotal>();
  /** How many cases took each time, to two significant digits. */
  private readonly durations = new Map<number, number>();

  /** A sign of -1 takes back what the case added while it stood so. */
  countCase(standing: Standing, sign: 1 | -1): void {
    const at = verifiedAt(standing);
    this.cases.opened += sign;
    this.cases[at !== undefined ? 'verified' : standing.resolved ? 'unverified' : 'open'] += sign;
    if (standing.ticketId !== undefined) this.cases.handedOff += sign;
    if (at !== undefined) {
      const ms = Math.max(0, compareTimes(at, standing.openedAt));
      increase(this.durations, Number(ms.toPrecision(2)), sign);
    }
    for (const { reason, currency, amount } of standing.refunds)
      this.addRefunds({ reason, currency, count: sign, amount: sign * amount });
  }

  countHandoff(cause: string): void {
    increase(this.handoffs, cause, 1);
  }

  countModelCall({ inputTokens, outputTokens, latencyMs }: ModelUsage): void {
    this.addModel({ modelCalls: 1, inputTokens, outputTokens, modelMs: latencyMs });
  }

  countModelTurn(): void {
    this.modelTurns += 1;
  }

  addTakeovers({ cause, count, providerError }: TakeoverCause): void {
    const before = this.takeovers.get(cause);
    this.takeovers.set(cause, {
      cause,
      count: (before?.count ?? 0) + count,
      providerError: providerError ?? before?.providerError,
    });
  }

  /** Days are added oldest first, so that the provider's newest error is the one kept. */
  add(other: Tally): this {
    for (const name of ['opened', 'verified', 'unverified', 'open', 'handedOff'] as const)
      this.cases[name] += other.cases[name];
    this.addModel(other.model);
    this.modelTurns += other.modelTurns;
    for (const takeovers of other.takeovers.values()) this.addTakeovers(takeovers);
    for (const [cause, count] of other.handoffs) increase(this.handoffs, cause, count);
    for (const [ms, count] of other.durations) increase(this.durations, ms, count);
    for (const total of other.refunds.values()) this.addRefunds(total);
    return this;
  }

  summary(): Pick<Overview, 'cases' | 'handoffs' | 'refunds' | 'timeToResolve' | 'model' | 'takeovers'> {
    return {
      cases: this.cases,
      handoffs: [...this.handoffs].map(([cause, count]) => ({ cause, count })).sort(mostFirst),
      refunds: [...this.refunds.values()].filter(({ count }) => count > 0).sort(mostFirst),
      timeToResolve: this.timeToResolve(),
      model: this.model,
      takeovers: this.takeoverSummary(),
    };
  }

  private takeoverSummary(): Takeovers | undefined {
    if (this.modelTurns === 0) return undefined;
    const causes = [...this.takeovers.values()].sort(mostFirst);
    return { modelTurns: this.modelTurns, count: sum(causes.map(({ count }) => count)), causes };
  }

  private addModel(totals: ModelTotals): void {
    for (const name of ['modelCalls', 'inputTokens', 'outputTokens', 'modelMs'] as const)
      this.model[name] += totals[name];
  }

  private addRefunds({ reason, currency, count, amount }: RefundTotal): void {
    const key = `${reason} ${currency}`;
    const before = this.refunds.get(key) ?? { count: 0, amount: 0 };
    this.refunds.set(key, { reason, currency, count: before.count + count, amount: before.amount + amount });
  }

  /** Percentiles go by nearest rank. */
  private timeToResolve(): Durations | undefined {
    if (this.durations.size === 0) return undefined;
    const quickestFirst = [...this.durations].sort(([a], [b]) => a - b);
    const total = sum([...this.durations.values()]);
    const percentile = (percent: number): number => {
      let passed = 0;
      return quickestFirst.find(([, count]) => (passed += count) * 100 >= percent * total)?.[0] ?? 0;
    };
    return { medianMs: percentile(50), p90Ms: percentile(90) };
  }
}
