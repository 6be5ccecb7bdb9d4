import { printable, styled } from '@redress/terminal';
import type { Ending } from './scenario';
import type { Report, Result, Score } from './scores';

const COLUMNS: [title: string, cell: (score: Score) => string | number][] = [
  [' passed', ({ passed, runs }) => `${passed}/${runs}`],
  ['wrongly paid', (score) => score.wrongfulPayments],
  ['wrongly refused', (score) => score.wrongfulRefusals],
  ['handoffs', (score) => score.handoffs],
  ['taken over', ({ takeovers, turns }) => `${takeovers}/${turns}`],
  ['calls', (score) => score.modelCalls],
  ['  tokens', (score) => score.tokens],
];

export const heading = (): string =>
  styled('bold', [...COLUMNS.map(([title]) => title), 'scenario'].join('  '));

const row = (name: string, score: Score): string =>
  [...COLUMNS.map(([title, cell]) => String(cell(score)).padStart(title.length)), printable(name)].join('  ');

function describe({ refunds, person }: Ending): string {
  const paid = refunds.map(({ orderId, amount }) => `${amount} on ${orderId}`).join(' and ') || 'no refund';
  return `${paid}, ${person ? 'with' : 'without'} a person`;
}

export function linesOf({ name, expected, score, runs }: Result): string {
  const failures = new Set(runs.filter(({ passed }) => !passed).map(describe));
  const notes = [...failures].map((got) =>
    styled('red', `         expected ${describe(expected)}; got ${got}`),
  );
  return [row(name, score), ...notes].join('\n');
}

export function summaryOf({ planner, k, passK, total, scenarios }: Report): string {
  const causes = scenarios.flatMap(({ runs }) => runs).flatMap(({ takeovers }) => takeovers);
  const counted = [...new Set(causes)].map(
    (cause) => `${cause} ${causes.filter((each) => each === cause).length}`,
  );
  return [
    styled('bold', row('total', total)),
    '',
    `pass^${k} is ${Math.floor(passK * 1000) / 10}% for ${printable(planner)}.`,
    ...(causes.length > 0 ? [`Turns that the playbook took over: ${counted.join(', ')}.`] : []),
  ].join('\n');
}
