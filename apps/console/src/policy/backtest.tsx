import { money, type BacktestCost, type BacktestFinding, type BacktestResult } from '@redress/api';
import type { ReactNode } from 'react';
import { path } from '../shell/path';
import { Notice } from '../ui/notice';
import { Card } from '../ui/page';
import { REASONS } from '../words/labels';
import { counted, figure } from '../words/quantities';

const STANDINGS = { paid: 'Paid', quoted: 'Quoted, not paid', denied: 'Denied' };

export function Backtest({ result }: { result: BacktestResult }): ReactNode {
  const { decisions, flipCount, gapCount, flips, gaps, costs } = result;
  return (
    <Card
      title="Back-test"
      lead="Past decisions, made again under the rulebook in force and under your draft."
    >
      <Notice tone={flipCount + gapCount > 0 ? 'warn' : 'plain'}>
        {decisions === 0
          ? 'There are no past decisions to test it on.'
          : `${figure(flipCount)} of ${counted(decisions, 'past decision')} would have gone differently under your draft.`}
        {gapCount > 0 && ` For ${figure(gapCount)}, the record cannot tell.`}
      </Notice>
      {costs.length > 0 && <Costs costs={costs} />}
      {flipCount > 0 && (
        <Findings
          findings={flips.filter(({ alreadyInForce }) => !alreadyInForce)}
          total={flipCount}
          caption="Would have gone differently"
        />
      )}
      {gaps.length > 0 && <Findings findings={gaps} total={gapCount} caption="The record cannot tell" />}
    </Card>
  );
}

function Costs({ costs }: { costs: BacktestCost[] }): ReactNode {
  return (
    <table className="stacking">
      <caption>Cost, with each remedy at its worth</caption>
      <thead>
        <tr>
          <th>Claims</th>
          <th className="amount">As it was</th>
          <th className="amount">In force now</th>
          <th className="amount">Under the draft</th>
          <th className="amount">Change due to the draft</th>
        </tr>
      </thead>
      <tbody>
        {costs.map(({ standing, claims, currency, recorded, candidate, alreadyInForce }) => {
          const change = candidate - recorded - alreadyInForce;
          return (
            <tr key={standing + currency}>
              <td>
                {STANDINGS[standing]} ({figure(claims)})
              </td>
              <td className="amount" data-label="As it was">
                {money({ amount: recorded, currency })}
              </td>
              <td className="amount" data-label="In force now">
                {money({ amount: recorded + alreadyInForce, currency })}
              </td>
              <td className="amount" data-label="Under the draft">
                {money({ amount: candidate, currency })}
              </td>
              <td className="amount" data-label="Change due to the draft">
                {change > 0 && '+'}
                {change === 0 ? 'None' : money({ amount: change, currency })}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Findings({
  findings,
  total,
  caption,
}: {
  findings: BacktestFinding[];
  total: number;
  caption: string;
}): ReactNode {
  return (
    <table className="stacking">
      <caption>
        {caption}
        {total > findings.length && ` (the newest ${findings.length})`}
      </caption>
      <thead>
        <tr>
          <th>Case</th>
          <th>As it was</th>
          <th>In force now</th>
          <th>Under the draft</th>
        </tr>
      </thead>
      <tbody>
        {findings.map(({ caseId, customerId, orderId, reason, recorded, inForce, candidate, gap }, i) => (
          <tr key={i}>
            <td>
              <a href={path`#/cases/${caseId}`}>
                {REASONS[reason]}, {orderId ?? customerId}
              </a>
            </td>
            <td data-label="As it was">{recorded}</td>
            <td data-label="In force now">{inForce}</td>
            <td data-label="Under the draft">{gap ?? candidate}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
