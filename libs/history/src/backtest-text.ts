import { formatMoney } from '@redress/contracts';
import type { BacktestReport, Cost, Finding, Gap, RulingOutcome } from '@redress/policy';
import { counted, printable } from '@redress/terminal';
import { denialText, groundsText } from './sentences/codes';
import { onOrder } from './sentences/phrases';
import { REMEDY_NAMES } from './sentences/remedies';

export const GAPS: Record<Gap, string> = {
  records_unreadable: 'the records could not be read at the time',
  not_reproduced: 'its own rulebook does not give the recorded decision again',
  no_duplicate_rule: "there was no duplicate rule, so the customer's charges were not recorded",
  duplicate_window: 'only the charges that repeated within the window of the time were recorded',
  no_daily_total: "it may need a manager under the daily cap, but the day's total was not recorded",
};

const STANDINGS = { paid: 'paid', quoted: 'quoted, not paid', denied: 'denied' };

export function outcomeText(outcome: RulingOutcome): string {
  if (!outcome.granted) return `denied (${denialText(outcome.code)})`;
  const { remedy, amount, returnRequired, exceptionFor } = outcome;
  const worth = amount > 0 ? ` worth ${formatMoney(outcome)}` : '';
  const what = remedy ? `${REMEDY_NAMES[remedy]}${worth}` : formatMoney(outcome);
  const exception = exceptionFor.length > 0 ? `, with an exception (${groundsText(exceptionFor)})` : '';
  return `${what}${returnRequired ? ', after a return' : ''}${exception}`;
}

function heading(finding: Finding): string {
  const { caseId, reason, rulebookVersion, standing, repeated } = finding;
  return `  ${caseId}: ${reason}${onOrder(finding)}, version ${rulebookVersion}, ${STANDINGS[standing]}${repeated ? ', decided again and costed once' : ''}`;
}

const flipLines = (finding: Finding): string[] => [
  heading(finding),
  `    ${outcomeText(finding.alreadyInForce ? finding.recorded : finding.inForce)} → ${finding.candidate ? outcomeText(finding.candidate) : 'unknown'}`,
];

function costLine({ currency, standing, claims, recorded, candidate, alreadyInForce }: Cost): string {
  const money = (amount: number): string => formatMoney({ amount, currency });
  const signed = (amount: number): string => `${amount < 0 ? '-' : '+'}${money(Math.abs(amount))}`;
  const inForce = recorded + alreadyInForce;
  const was = alreadyInForce === 0 ? '' : `, and ${money(recorded)} as recorded`;
  return `  ${currency} ${STANDINGS[standing]}, ${counted(claims, 'claim')}: ${money(inForce)} → ${money(candidate)} (${signed(candidate - inForce)})${was}`;
}

const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? ['', title, ...lines] : []);

export function linesOfBacktest({
  decisions,
  decisionsByVersion,
  findings,
  costs,
}: BacktestReport): string[] {
  const flips = findings.filter(({ changes }) => changes.length > 0);
  const own = flips.filter(({ alreadyInForce }) => !alreadyInForce);
  const inherited = flips.filter(({ alreadyInForce }) => alreadyInForce);
  const open = findings.flatMap((finding) =>
    finding.gap ? [[heading(finding), `    ${GAPS[finding.gap]}`]] : [],
  );
  const versions = Object.entries(decisionsByVersion).map(
    ([version, count]) => `${count} under version ${version}`,
  );
  const inOrder = costs.toSorted(
    (a, b) => a.currency.localeCompare(b.currency) || a.standing.localeCompare(b.standing),
  );
  return [
    `Recomputed ${counted(decisions, 'decision')}${decisions > 0 ? `: ${versions.join(', ')}` : ''}.`,
    ...section('Flipped by the candidate', own.flatMap(flipLines)),
    ...section(
      'Decided under an earlier version, and flipped by the rulebook in force too',
      inherited.flatMap(flipLines),
    ),
    ...section('The record cannot answer', open.flat()),
    ...section('Cost, under the rulebook in force → under the candidate', inOrder.map(costLine)),
    '',
    `${own.length} flipped by the candidate, ${inherited.length} by versions already published, ${open.length} not fully answered.`,
  ].map(printable);
}
