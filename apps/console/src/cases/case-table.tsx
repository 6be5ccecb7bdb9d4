import { money, type CaseView, type FoundCase } from '@redress/api';
import type { Refund } from '@redress/contracts';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { path } from '../shell/path';
import { Badge } from '../ui/badge';
import { Ago } from '../ui/time';
import { CASE_STATUSES } from '../words/statuses';
import { CustomerLink } from './customer-name';

type Row = FoundCase & { refunds?: Refund[] };

export const rowOf = ({ id, messages, orderIds = [], ...rest }: CaseView): Row => ({
  ...rest,
  caseId: id,
  orderIds,
  opening: messages.find(({ from }) => from === 'customer')?.text,
});

export function CaseTable({ rows }: { rows: Row[] }): ReactNode {
  const hasRefunds = rows.some(({ refunds }) => refunds);
  return (
    <div className="card flush">
      <table className="cases stacking">
        <thead>
          <tr>
            <th>Complaint</th>
            <th>Customer</th>
            <th>Order</th>
            <th>Status</th>
            {hasRefunds && <th className="amount">Refunded</th>}
            <th>Opened</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ caseId, customerId, orderIds, status, opening, refunds = [], openedAt }) => (
            <tr key={caseId}>
              <td>
                <Link className="clipped" href={path`/cases/${caseId}`}>
                  {opening ?? caseId}
                </Link>
              </td>
              <td>
                <CustomerLink id={customerId} />
              </td>
              <td>{orderIds.join(', ')}</td>
              <td>
                <Badge status={CASE_STATUSES[status]} />
              </td>
              {hasRefunds && (
                <td className="amount">
                  {refunds
                    .filter((refund) => refund.status === 'succeeded')
                    .map((refund) => (
                      <div key={refund.id}>{money(refund)}</div>
                    ))}
                </td>
              )}
              <td className="hint">
                <Ago at={openedAt} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
