import { money, type DifferenceKind, type Report } from '@redress/api';
import { DAY, HOUR } from '@redress/contracts/browser';
import type { ReactNode } from 'react';
import { call } from '../api/client';
import { useCostlyAnswer } from '../api/queries';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';
import { counted } from '../words/quantities';

const DAYS = 7;

const DIFFERENCES: Record<DifferenceKind, string> = {
  missing_at_gateway: 'Missing at the gateway',
  unknown_to_ledger: 'Unknown to Redress',
  amount: 'The amounts differ',
  currency: 'The currencies differ',
  status: 'The statuses differ',
  paid_twice: 'Paid twice',
  outcome_unknown: 'Outcome unknown',
};

function reconcile(): Promise<Report> {
  const from = new Date(Date.now() - DAYS * DAY).toISOString();
  // A little ahead, in case this computer's clock is behind the server's.
  const to = new Date(Date.now() + HOUR).toISOString();
  return call('GET /v1/reconciliations', { query: { from, to } });
}

export function Reconciliation(): ReactNode {
  const report = useCostlyAnswer(['reconciliation'], reconcile);
  return (
    <Card title="Reconciliation" lead={`The last ${DAYS} days against the gateway.`}>
      <Loaded query={report} isVerdict>
        {({ compared, differences }) => (
          <>
            <Notice tone={differences.length === 0 ? 'good' : 'bad'}>
              {differences.length === 0 ? 'No differences' : counted(differences.length, 'difference')} in{' '}
              {counted(compared, 'refund')}.
            </Notice>
            {differences.length > 0 && (
              <ul className="records scrolling" tabIndex={0}>
                {differences.map(({ kind, orderId, paymentId, ledger, gateway }, i) => (
                  <li key={i}>
                    <h3>
                      {DIFFERENCES[kind]}: {orderId ?? paymentId}
                    </h3>
                    <p className="hint">
                      Redress has {ledger ? `${money(ledger)}, ${ledger.status}` : 'nothing'}. The gateway has{' '}
                      {gateway ? `${money(gateway)}, ${gateway.status}` : 'nothing'}.
                    </p>
                  </li>
                ))}
              </ul>
            )}
          </>
        )}
      </Loaded>
      <Button className="last" busy={report.isFetching} onClick={() => void report.refetch()}>
        Compare again
      </Button>
    </Card>
  );
}
