import {
  sum,
  totalOf,
  worthOf,
  type Quote,
  type Reason,
  type Recorded,
  type Rulebook,
} from '@redress/contracts';
import type { PolicyEvent } from '../events';
import type { RulebookHistory } from '../rulebooks/rulebook-history';
import { answerUnder, type Answer, type Gap } from './gaps';
import { changesBetween, type Change, type RulingOutcome } from './outcome';
import { decisionsIn, type PastDecision } from './past-decisions';

/** What became of a decision: the gateway accepted its refund or its other remedy began, it went no further than a quote, or it was a denial. */
type Standing = 'paid' | 'quoted' | 'denied';

/** A decision that flips, or that the record cannot answer for. */
export interface Finding {
  customerId: string;
  caseId: string;
  claimId: string;
  reason: Reason;
  orderId?: string;
  decidedAt: string;
  rulebookVersion: number;
  standing: Standing;
  /** The claim is counted in the cost under another of its decisions. */
  repeated: boolean;
  recorded: RulingOutcome;
  /** The outcome under the rulebook that is in force today. */
  inForce: RulingOutcome;
  candidate?: RulingOutcome;
  /** How the candidate differs from the rulebook in force, or else how both differ from the record. */
  changes: Change[];
  /** The candidate decides as the rulebook in force does, so it is not the cause. */
  alreadyInForce: boolean;
  gap?: Gap;
}

/** Amounts are in minor units. */
export interface Cost {
  currency: string;
  standing: Standing;
  claims: number;
  recorded: number;
  candidate: number;
  /** What the rulebook in force today would cost, less `recorded`. The rest of `candidate - recorded` is the candidate's doing. */
  alreadyInForce: number;
}

export interface BacktestReport {
  decisions: number;
  /** How many decisions each rulebook version made. */
  decisionsByVersion: Record<number, number>;
  findings: Finding[];
  costs: Cost[];
}

/** Recomputes past decisions under a candidate, one customer at a time. Each is judged alone, on what was then taken. */
export class Backtest {
  readonly report: BacktestReport = { decisions: 0, decisionsByVersion: {}, findings: [], costs: [] };

  constructor(
    private readonly candidate: Rulebook,
    /** How much of a quote the gateway accepted, which only Payments knows. */
    private readonly paidOn: (quote: Quote) => Promise<number>,
  ) {}

  async add(
    customerId: string,
    events: readonly Recorded<PolicyEvent>[],
    history: RulebookHistory,
  ): Promise<void> {
    for (const past of decisionsIn(customerId, events)) {
      const { caseId, claimId, claim, quote, rulebookVersion, repeated, outcome: recorded } = past;
      const { candidate, inForce = recorded } = this.answers(past, history);
      const paid = await this.givenFor(past);
      const isGiven = quote?.remedy ? past.begun.length > 0 : paid > 0;
      const standing = isGiven ? 'paid' : quote ? 'quoted' : 'denied';
      this.report.decisions += 1;
      this.report.decisionsByVersion[rulebookVersion] =
        (this.report.decisionsByVersion[rulebookVersion] ?? 0) + 1;
      if (candidate.outcome && !repeated) {
        const failed = quote && paid > 0 ? worthOf(quote).amount - paid : 0;
        this.count(standing, failed, recorded, candidate.outcome, inForce);
      }
      const own = candidate.outcome ? changesBetween(inForce, candidate.outcome) : [];
      const inherited = candidate.outcome && own.length === 0 ? changesBetween(recorded, inForce) : [];
      const changes = [...own, ...inherited];
      if (changes.length === 0 && !candidate.gap) continue;
      this.report.findings.push({
        customerId,
        caseId,
        claimId,
        reason: claim.reason,
        orderId: claim.orderId,
        decidedAt: past.now,
        rulebookVersion,
        standing,
        repeated,
        recorded,
        inForce,
        candidate: candidate.outcome,
        changes,
        alreadyInForce: inherited.length > 0,
        gap: candidate.gap,
      });
    }
  }

  private async givenFor({ quote, begun }: PastDecision): Promise<number> {
    if (quote?.remedy) return totalOf(begun.map(worthOf));
    const parts = begun.length > 0 ? begun : quote ? [quote] : [];
    return sum(await Promise.all(parts.map((part) => this.paidOn(part))));
  }

  private answers(
    past: PastDecision,
    history: RulebookHistory,
  ): { candidate: Answer; inForce?: RulingOutcome } {
    const then = history.find(({ version }) => version === past.rulebookVersion)?.rulebook;
    const again = then && answerUnder(then, then, past).outcome;
    // Where its own rulebook gives another answer, a difference could not be laid to the candidate.
    if (!then || (again && changesBetween(past.outcome, again).length > 0))
      return { candidate: { gap: 'not_reproduced' } };
    return {
      candidate: answerUnder(this.candidate, then, past),
      inForce: answerUnder(history.at(-1)?.rulebook ?? then, then, past).outcome,
    };
  }

  /** The part of a paid quote that the gateway has not accepted is left out on every side. */
  private count(
    standing: Standing,
    unpaid: number,
    recorded: RulingOutcome,
    candidate: RulingOutcome,
    inForce: RulingOutcome,
  ): void {
    // A change of address costs nothing, and may have no currency.
    const currencies = [recorded, inForce, candidate].flatMap((outcome) =>
      outcome.granted && outcome.amount > 0 ? [outcome.currency] : [],
    );
    for (const currency of new Set(currencies)) {
      const amountOf = (outcome: RulingOutcome): number =>
        outcome.granted && outcome.currency === currency ? Math.max(0, outcome.amount - unpaid) : 0;
      const cost = this.costOf(currency, standing);
      cost.claims += 1;
      cost.recorded += amountOf(recorded);
      cost.candidate += amountOf(candidate);
      cost.alreadyInForce += amountOf(inForce) - amountOf(recorded);
    }
  }

  private costOf(currency: string, standing: Standing): Cost {
    const known = this.report.costs.find((cost) => cost.currency === currency && cost.standing === standing);
    if (known) return known;
    const cost = { currency, standing, claims: 0, recorded: 0, candidate: 0, alreadyInForce: 0 };
    this.report.costs.push(cost);
    return cost;
  }
}
