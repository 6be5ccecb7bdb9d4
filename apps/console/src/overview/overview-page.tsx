import type { Overview } from '@redress/api';
import { useState, type ReactNode } from 'react';
import { useOverview } from '../api/shop';
import { DirectionOutageNotice } from '../policy/direction-outage';
import { Choice } from '../ui/choice';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { counted, duration, figure, percent } from '../words/quantities';
import { Audit } from './audit';
import { Handoffs, Incidents, Refunds } from './breakdowns';
import { DailyCases } from './daily-cases';
import { FinanceExport } from './finance-export';
import { Reconciliation } from './reconciliation';
import { ShopifySync } from './shopify-sync';
import { Takeovers } from './takeovers';

const PERIODS = [7, 30, 90].map((days) => [days, `${days} days`] as const);

export function OverviewPage(): ReactNode {
  const [days, setDays] = useState(30);
  const overview = useOverview(days);
  return (
    <Page
      title="Overview"
      lead="How the cases opened in this period have gone."
      aside={<Choice label="Period" options={PERIODS} value={days} onChange={setDays} />}
    >
      <ShopifySync />
      <Loaded query={overview}>
        {(figures) => (
          <>
            {figures.catchingUp && (
              <Notice tone="info">The log is still being read, so these figures are partial.</Notice>
            )}
            <DirectionOutageNotice figures={figures} />
            <Headlines figures={figures} />
            <DailyCases figures={figures} />
            <div className="columns">
              <Refunds refunds={figures.refunds} />
              <Handoffs handoffs={figures.handoffs} />
              <Incidents incidents={figures.incidents} />
            </div>
            {figures.takeovers && <Takeovers takeovers={figures.takeovers} />}
          </>
        )}
      </Loaded>
      <div className="columns">
        <Audit />
        <Reconciliation />
        <FinanceExport />
      </div>
    </Page>
  );
}

function Headlines({ figures: { cases, timeToResolve, model } }: { figures: Overview }): ReactNode {
  const share = (count: number): string =>
    cases.opened === 0
      ? 'No cases yet'
      : `${percent(count, cases.opened)} of ${counted(cases.opened, 'case')}`;
  const headlines = [
    ['Verified resolutions', figure(cases.verified), share(cases.verified)],
    ['Handed to a person', figure(cases.handedOff), share(cases.handedOff)],
    [
      'Median time to resolve',
      timeToResolve ? duration(timeToResolve.medianMs) : '–',
      timeToResolve ? `9 in 10 within ${duration(timeToResolve.p90Ms)}` : 'Nothing is resolved yet',
    ],
    [
      'Model tokens',
      figure(model.inputTokens + model.outputTokens),
      `In ${counted(model.modelCalls, 'call')}`,
    ],
  ];
  return (
    <dl className="headlines">
      {headlines.map(([label, value, context]) => (
        <div key={label} className="card">
          <dt>{label}</dt>
          <dd className="figure">{value}</dd>
          <dd className="hint">{context}</dd>
        </div>
      ))}
    </dl>
  );
}
