import type { CaseView, SampleCustomerView } from '@redress/api';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { call } from '../api/client';
import { useAnswer } from '../api/queries';
import { useShop } from '../api/shop';
import { Timeline } from '../case/timeline';
import { useKept } from '../session/kept';
import { path } from '../shell/path';
import { Choice } from '../ui/choice';
import { Card, Page } from '../ui/page';
import { SelectField } from '../ui/select-field';
import { Empty, Loaded } from '../ui/states';
import { moment } from '../words/quantities';
import { Chat } from './chat';

export function TryItPage({ customerId }: { customerId?: string }): ReactNode {
  const shop = useShop();
  const [, navigate] = useLocation();
  const customers = shop.data?.sample?.customers ?? [];
  const customer = customers.find(({ id }) => id === customerId) ?? customers[0];
  return (
    <Page title="Try it" lead="Write as one of the sample shop's customers. No real money moves.">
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

const labelOf = ({ openedAt, messages }: CaseView): string =>
  `${moment(openedAt)}: ${messages[0]?.text.slice(0, 40) ?? ''}`;

/** Takes up the customer's newest case, so that one can go and decide its exception and come back. */
function Visit({ customer }: { customer: SampleCustomerView }): ReactNode {
  // No choice means the newest case, and '' a new one.
  const [chosenId, setChosenId] = useKept<string | null>(`try ${customer.id}`, null);
  const cases = useQuery({
    queryKey: ['cases of', customer.id],
    queryFn: () => call('GET /v1/cases', { query: { limit: 20 } }, customer.token),
  });
  return (
    <Loaded query={cases}>
      {({ items }) => {
        const current = items.find(({ id }) => id === (chosenId ?? id));
        return (
          <div className="split">
            <Card
              title={`Chat as ${customer.name}`}
              aside={
                current && (
                  <button className="quiet" onClick={() => setChosenId('')}>
                    New conversation
                  </button>
                )
              }
            >
              <ul className="hint">
                {customer.orders.map(({ id, summary }) => (
                  <li key={id}>{summary}</li>
                ))}
              </ul>
              {items.length > (current ? 1 : 0) && (
                <SelectField
                  label="Conversation"
                  options={[['', 'A new one'], ...items.map((each) => [each.id, labelOf(each)] as const)]}
                  value={current?.id ?? ''}
                  onChange={setChosenId}
                />
              )}
              <Chat
                customer={customer}
                current={current}
                onSent={async () => {
                  await cases.refetch();
                  if (!current) setChosenId(null);
                }}
              />
            </Card>
            <Card
              title="Events as they arrive"
              aside={current && <Link href={path`/cases/${current.id}`}>Open the case</Link>}
            >
              {current ? (
                <Arrivals caseId={current.id} />
              ) : (
                <Empty title="Nothing yet">Send a message, and watch five services take it up.</Empty>
              )}
            </Card>
          </div>
        );
      }}
    </Loaded>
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
