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
    <Card title="Back-test" lead="Past decisions, made again under your draft.">
      <Notice tone={flipCount + gapCount > 0 ? 'warn' : 'plain'}>
        {decisions === 0
          ? 'There are no past decisions to test it on.'
          : `${figure(flipCount)} of ${counted(decisions, 'past decision')} would have gone differently.`}
        {gapCount > 0 && ` For ${figure(gapCount)}, the record cannot tell.`}
      </Notice>
      {costs.length > 0 && <Costs costs={costs} />}
      {flips.length > 0 && (
        <Findings findings={flips} total={flipCount} caption="Would have gone differently" />
      )}
      {gaps.length > 0 && <Findings findings={gaps} total={gapCount} caption="The record cannot tell" />}
    </Card>
  );
}

function Costs({ costs }: { costs: BacktestCost[] }): ReactNode {
  return (
    <table>
      <caption>Cost, with each remedy at its worth</caption>
      <thead>
        <tr>
          <th>Claims</th>
          <th className="amount">As it was</th>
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
              <td className="amount">{money({ amount: recorded, currency })}</td>
              <td className="amount">{money({ amount: candidate, currency })}</td>
              <td className="amount">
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
    <table>
      <caption>
        {caption}
        {total > findings.length && ` (the newest ${findings.length})`}
      </caption>
      <thead>
        <tr>
          <th>Case</th>
          <th>As it was</th>
          <th>Under the draft</th>
        </tr>
      </thead>
      <tbody>
        {findings.map(
          ({ caseId, customerId, orderId, reason, recorded, candidate, gap, alreadyInForce }, i) => (
            <tr key={i}>
              <td>
                {/* In a tab of its own, so that the draft is kept. `opener` lets the tab share the sign-in. */}
                <a href={path`#/cases/${caseId}`} target="_blank" rel="opener">
                  {REASONS[reason]}, {orderId ?? customerId}
                </a>
              </td>
              <td>{recorded}</td>
              <td>
                {gap ?? candidate}
                {alreadyInForce && <p className="hint">The rulebook in force does this too.</p>}
              </td>
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}
