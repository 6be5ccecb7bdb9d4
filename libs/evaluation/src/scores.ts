import { sum } from '@redress/contracts';
import type { Ending, LedgerEntry, Scenario } from './scenario';
import type { Trial } from './trial';

export interface Run extends Trial {
  passed: boolean;
  /** A refund that the scenario does not expect, or one of another amount. */
  wrongfulPayment: boolean;
  /** An expected refund is missing, and no person has the case. */
  wrongfulRefusal: boolean;
}

export interface Score {
  runs: number;
  passed: number;
  wrongfulPayments: number;
  wrongfulRefusals: number;
  handoffs: number;
  turns: number;
  takeovers: number;
  modelCalls: number;
  tokens: number;
}

export interface Result {
  name: string;
  expected: Ending;
  score: Score;
  runs: Run[];
}

export interface Report {
  planner: string;
  k: number;
  /** The share of scenarios that passed in all k runs. */
  passK: number;
  total: Score;
  scenarios: Result[];
}

/** Each entry of `others` accounts for one of `entries`, so a refund that was paid twice is left over once. */
function beyond(entries: LedgerEntry[], others: LedgerEntry[]): LedgerEntry[] {
  return others.reduce((left, { orderId, amount }) => {
    const at = left.findIndex((entry) => entry.orderId === orderId && entry.amount === amount);
    return at < 0 ? left : left.toSpliced(at, 1);
  }, entries);
}

function judge(expected: Ending, trial: Trial): Run {
  const wrongfulPayment = beyond(trial.refunds, expected.refunds).length > 0;
  const isUnpaid = beyond(expected.refunds, trial.refunds).length > 0;
  return {
    passed: !wrongfulPayment && !isUnpaid && trial.person === expected.person,
    wrongfulPayment,
    wrongfulRefusal: isUnpaid && !trial.person,
    ...trial,
  };
}

function scoreOf(runs: Run[]): Score {
  const total = (of: (run: Run) => number | boolean): number => sum(runs.map((run) => Number(of(run))));
  return {
    runs: runs.length,
    passed: total((run) => run.passed),
    wrongfulPayments: total((run) => run.wrongfulPayment),
    wrongfulRefusals: total((run) => run.wrongfulRefusal),
    handoffs: total((run) => run.person),
    turns: total((run) => run.turns),
    takeovers: total((run) => run.takeovers.length),
    modelCalls: total((run) => run.modelCalls),
    tokens: total((run) => run.tokens),
  };
}

export function resultOf({ name, expect: expected }: Scenario, trials: Trial[]): Result {
  const runs = trials.map((trial) => judge(expected, trial));
  return { name, expected, score: scoreOf(runs), runs };
}

export function reportOf(planner: string, k: number, scenarios: Result[]): Report {
  const passK = scenarios.filter(({ score }) => score.passed === k).length / scenarios.length;
  return { planner, k, passK, total: scoreOf(scenarios.flatMap(({ runs }) => runs)), scenarios };
}
