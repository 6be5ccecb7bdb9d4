import { CASE_STATUSES as STATUS_CODES, money, type CaseStatus, type CaseView } from '@redress/api';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { usePagedQuery, useOptionalAnswer } from '../api/queries';
import { path } from '../shell/path';
import { Badge } from '../ui/badge';
import { Form } from '../ui/form';
import { Page } from '../ui/page';
import { Empty, Loaded, ShowMore } from '../ui/states';
import { TextField } from '../ui/text-field';
import { Ago } from '../ui/time';
import { CASE_STATUSES } from '../words/labels';
import { customerIdOf } from './customer-id';
import { CustomerName } from './customer-name';

export function CasesPage(): ReactNode {
  const [typed, setTyped] = useState('');
  const [sought, setSought] = useState('');
  const [status, setStatus] = useState<CaseStatus>();
  const type = (text: string): void => {
    setTyped(text);
    if (text === '') setSought('');
  };
  return (
    <Page title="Cases" lead="Every conversation, the newest first.">
      <Form className="inline-form filters" onSubmit={() => setSought(typed.trim())}>
        <TextField
          label="Email address, case id or customer id"
          maxLength={200}
          value={typed}
          onChange={type}
        />
        <button>Find</button>
        <label className="field">
          Status
          <select
            value={status ?? ''}
            onChange={({ target }) => setStatus(STATUS_CODES.find((code) => code === target.value))}
          >
            <option value="">Any</option>
            {Object.entries(CASE_STATUSES).map(([code, [label]]) => (
              <option key={code} value={code}>
                {label}
              </option>
            ))}
          </select>
        </label>
      </Form>
      {sought ? <Found text={sought} status={status} /> : <Listed status={status} />}
    </Page>
  );
}

function Found({ text, status }: { text: string; status?: CaseStatus }): ReactNode {
  const id = useQuery({
    queryKey: ['id of', text],
    queryFn: () => (text.includes('@') ? customerIdOf(text) : text),
  });
  return <Loaded query={id}>{(found) => <FoundById id={found} status={status} />}</Loaded>;
}

/** Customers' ids are the shop's own, so an id's shape cannot tell which kind it is. */
function FoundById({ id, status }: { id: string; status?: CaseStatus }): ReactNode {
  return (
    <Loaded query={useOptionalAnswer('GET /v1/cases/{id}', { path: { id } })}>
      {(found) => (found ? <CaseTable cases={[found]} /> : <Listed customerId={id} status={status} />)}
    </Loaded>
  );
}

function Listed(filter: { customerId?: string; status?: CaseStatus }): ReactNode {
  const query = usePagedQuery('GET /v1/cases', { query: filter });
  const empty = Object.values(filter).some(Boolean) ? (
    <Empty title="No case matches">Check the whole address or id, or choose another status.</Empty>
  ) : (
    <Empty title="No cases yet">A case opens when a customer writes in.</Empty>
  );
  return (
    <>
      <Loaded query={query}>{(cases) => (cases.length > 0 ? <CaseTable cases={cases} /> : empty)}</Loaded>
      <ShowMore of={[query]} />
    </>
  );
}

function CaseTable({ cases }: { cases: CaseView[] }): ReactNode {
  return (
    <div className="card flush">
      <table className="cases">
        <thead>
          <tr>
            <th>Complaint</th>
            <th>Customer</th>
            <th>Status</th>
            <th className="amount">Refunded</th>
            <th>Opened</th>
          </tr>
        </thead>
        <tbody>
          {cases.map(({ id, customerId, status, messages, refunds, openedAt }) => (
            <tr key={id}>
              <td>
                <Link className="clipped" href={path`/cases/${id}`}>
                  {messages.find(({ from }) => from === 'customer')?.text ?? id}
                </Link>
              </td>
              <td>
                <CustomerName id={customerId} />
              </td>
              <td>
                <Badge status={CASE_STATUSES[status]} />
              </td>
              <td className="amount">
                {refunds
                  .filter((refund) => refund.status === 'succeeded')
                  .map((refund) => (
                    <div key={refund.id}>{money(refund)}</div>
                  ))}
              </td>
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
