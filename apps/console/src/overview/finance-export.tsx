import { DAY } from '@redress/contracts/browser';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { withClient } from '../api/client';
import { save } from '../api/download';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Failure, Notice } from '../ui/notice';
import { Card } from '../ui/page';
import { counted } from '../words/quantities';

const startOf = (day: string, daysLater = 0): string | undefined =>
  day ? new Date(Date.parse(day) + daysLater * DAY).toISOString() : undefined;

/** Answers how many refunds were left out for having no date. */
async function download(firstDay: string, lastDay: string): Promise<number> {
  const query = { from: startOf(firstDay), to: startOf(lastDay, 1) };
  const response = await withClient((client) => client.open('GET /v1/operations/refunds.csv', { query }));
  await save(response, 'refunds.csv');
  return Number(response.headers.get('redress-undated-refunds'));
}

export function FinanceExport(): ReactNode {
  const [firstDay, setFirstDay] = useState('');
  const [lastDay, setLastDay] = useState('');
  const downloading = useMutation({ mutationFn: () => download(firstDay, lastDay) });
  return (
    <Card title="Refunds for finance" lead="By UTC day. Leave the days empty for all.">
      <Form onSubmit={() => downloading.mutate()}>
        <div className="inline-form days">
          <label className="field">
            First day
            <input type="date" value={firstDay} onChange={({ target }) => setFirstDay(target.value)} />
          </label>
          <label className="field">
            Last day
            <input
              type="date"
              min={firstDay}
              value={lastDay}
              onChange={({ target }) => setLastDay(target.value)}
            />
          </label>
        </div>
        <Failure of={downloading} />
        {Boolean(downloading.data) && (
          <Notice tone="warn">
            The file leaves out {counted(downloading.data ?? 0, 'imported refund')} with no known date. Leave
            the days empty to get every refund.
          </Notice>
        )}
        <Button type="submit" className="last" busy={downloading.isPending}>
          Download CSV
        </Button>
      </Form>
    </Card>
  );
}
