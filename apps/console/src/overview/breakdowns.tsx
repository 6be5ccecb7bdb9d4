import { money, type Overview } from '@redress/api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { path } from '../shell/path';
import { Card } from '../ui/page';
import { Empty } from '../ui/states';
import { Ago } from '../ui/time';
import { CAUSES, REASONS, labelIn } from '../words/labels';
import { figure } from '../words/quantities';
import { Ranking } from './ranking';

export function Refunds({ refunds }: Pick<Overview, 'refunds'>): ReactNode {
  const largestIn = (currency: string): number =>
    Math.max(1, ...refunds.filter((each) => each.currency === currency).map(({ amount }) => amount));
  const rows = refunds
    .toSorted((a, b) => a.currency.localeCompare(b.currency) || b.amount - a.amount)
    .map((total) => ({
      label: `${REASONS[total.reason]} (${figure(total.count)})`,
      value: money(total),
      share: total.amount / largestIn(total.currency),
    }));
  return (
    <Card title="Refunds by reason">
      <Ranking rows={rows} none="No refunds" />
    </Card>
  );
}

export function Handoffs({ handoffs }: Pick<Overview, 'handoffs'>): ReactNode {
  const most = Math.max(...handoffs.map(({ count }) => count));
  const rows = handoffs.map(({ cause, count }) => ({
    label: labelIn(CAUSES, cause),
    value: figure(count),
    share: count / most,
  }));
  return (
    <Card title="Handoffs by cause">
      <Ranking rows={rows} none="No handoffs" />
    </Card>
  );
}

export function Incidents({ incidents }: Pick<Overview, 'incidents'>): ReactNode {
  return (
    <Card title="Recurring failures">
      {incidents.length === 0 ? (
        <Empty title="None is open">One opens when several customers have the same problem.</Empty>
      ) : (
        <ul className="records">
          {incidents.map(({ ticketId, sentence, openedAt }) => (
            <li key={ticketId}>
              <Link href={path`/queue/tickets/${ticketId}`}>{sentence}</Link>
              <p className="hint">
                Opened <Ago at={openedAt} />
              </p>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
