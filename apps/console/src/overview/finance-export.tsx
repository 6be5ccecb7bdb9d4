import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { withClient } from '../api/client';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Failure } from '../ui/notice';
import { Card } from '../ui/page';
import { DAY, MINUTE } from '../words/quantities';

const startOf = (day: string, daysLater = 0): string | undefined =>
  day ? new Date(Date.parse(day) + daysLater * DAY).toISOString() : undefined;

/** A plain link cannot carry the token, so the file is fetched and then handed to the browser. */
async function download(firstDay: string, lastDay: string): Promise<void> {
  const query = { from: startOf(firstDay), to: startOf(lastDay, 1) };
  const response = await withClient((client) => client.open('GET /v1/operations/refunds.csv', { query }));
  const file = await response.blob();
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: 'refunds.csv',
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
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
        <Button type="submit" className="last" busy={downloading.isPending}>
          Download CSV
        </Button>
      </Form>
    </Card>
  );
}
