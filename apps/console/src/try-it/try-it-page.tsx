import type { SampleCustomerView } from '@redress/api';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useCase } from '../api/case';
import { useAnswer } from '../api/queries';
import { useShop } from '../api/shop';
import { QueueLink, isWithStaff } from '../case/queue-link';
import { Timeline } from '../case/timeline';
import { path } from '../shell/path';
import { Badge } from '../ui/badge';
import { Choice } from '../ui/choice';
import { Card, Page } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { CASE_STATUSES } from '../words/statuses';
import { Widget } from './widget';

export function TryItPage({ customerId }: { customerId?: string }): ReactNode {
  const shop = useShop();
  const [, navigate] = useLocation();
  const customers = shop.data?.sample?.customers ?? [];
  const customer = customers.find(({ id }) => id === customerId) ?? customers[0];
  return (
    <Page
      title="Try it"
      lead="Write as one of the sample shop's customers. No real money moves."
      aside={customer && <a href="/shop">See the chat on the shop's own page</a>}
    >
      <Loaded query={shop}>
        {() =>
          customer ? (
            <>
              <Choice
                label="Customer"
                options={customers.map(({ id, name }) => [id, name] as const)}
                value={customer.id}
                onChange={(id) => navigate(path`/try/${id}`)}
              />
              <Visit key={customer.id} customer={customer} />
            </>
          ) : (
            <Empty title="This is only for the sample shop">
              Real customers are never played from the console.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function Visit({
  customer: { name, orders, token, suggestion },
}: {
  customer: SampleCustomerView;
}): ReactNode {
  const [caseId, setCaseId] = useState<string>();
  return (
    <div className="split">
      <Card title={`Chat as ${name}`}>
        <ul className="hint">
          {orders.map(({ id, summary }) => (
            <li key={id}>{summary}</li>
          ))}
        </ul>
        <Widget token={token} suggestion={suggestion} onCase={setCaseId} />
        {caseId && <Standing caseId={caseId} />}
      </Card>
      <Card
        title="Events as they arrive"
        aside={caseId && <Link href={path`/cases/${caseId}`}>Open the case</Link>}
      >
        {caseId ? (
          <Arrivals caseId={caseId} />
        ) : (
          <Empty title="Nothing yet">Send a message, and watch five services take it up.</Empty>
        )}
      </Card>
    </div>
  );
}

function Standing({ caseId }: { caseId: string }): ReactNode {
  const { data: view } = useCase(caseId);
  return (
    view && (
      <div className="spread">
        <Badge status={CASE_STATUSES[view.status]} />
        {isWithStaff(view) && <QueueLink view={view}>Take it up in the queue</QueueLink>}
      </div>
    )
  );
}

function Arrivals({ caseId }: { caseId: string }): ReactNode {
  const timeline = useAnswer('GET /v1/operations/cases/{id}/timeline', { path: { id: caseId } });
  const box = useRef<HTMLDivElement>(null);
  const count = timeline.data?.entries.length;
  useEffect(() => {
    box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [count]);
  return (
    <div className="arrivals" ref={box} tabIndex={0}>
      <Loaded query={timeline}>{({ entries }) => <Timeline entries={entries} />}</Loaded>
    </div>
  );
}
