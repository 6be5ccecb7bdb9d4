import { CASE_STATUSES as STATUS_CODES, type CaseStatus } from '@redress/api';
import { SECOND } from '@redress/contracts/browser';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { call } from '../api/client';
import { usePagedQuery } from '../api/queries';
import { useKept } from '../session/kept';
import { customerPath } from '../shell/path';
import { Form } from '../ui/form';
import { Notice } from '../ui/notice';
import { Card, Page } from '../ui/page';
import { SelectField } from '../ui/select-field';
import { Empty, Loaded, ShowMore } from '../ui/states';
import { TextField } from '../ui/text-field';
import { CASE_STATUSES } from '../words/statuses';
import { CaseTable, rowOf } from './case-table';

const STATUS_OPTIONS = [
  ['', 'Any'] as const,
  ...STATUS_CODES.map((code) => [code, CASE_STATUSES[code][0]] as const),
];

export function CasesPage(): ReactNode {
  const [sought, setSought] = useKept('search', '');
  const [status, setStatus] = useKept<CaseStatus | ''>('case status', '');
  const [typed, setTyped] = useState(sought);
  const type = (text: string): void => {
    setTyped(text);
    if (text === '') setSought('');
  };
  return (
    <Page title="Cases" lead="Every conversation, the newest first.">
      <search>
        <Form className="inline-form filters" onSubmit={() => setSought(typed.trim())}>
          <TextField
            label="Name, email address, order, return number or id"
            maxLength={200}
            value={typed}
            onChange={type}
          />
          <button>Find</button>
          <SelectField label="Status" options={STATUS_OPTIONS} value={status} onChange={setStatus} />
        </Form>
      </search>
      {sought ? (
        <Found text={sought} status={status || undefined} />
      ) : (
        <Listed status={status || undefined} />
      )}
    </Page>
  );
}

function Found({ text, status }: { text: string; status?: CaseStatus }): ReactNode {
  const search = useQuery({
    queryKey: ['search', text],
    queryFn: () => call('GET /v1/operations/search', { query: { q: text } }),
    refetchInterval: ({ state }) => (state.data?.catchingUp ? SECOND : false),
  });
  return (
    <Loaded query={search}>
      {({ items, customers, more, catchingUp }) => {
        const rows = items.filter((each) => each.status === (status ?? each.status));
        return (
          <>
            {catchingUp && (
              <Notice tone="info">Redress has just started, and is still reading the names.</Notice>
            )}
            {more && (
              <Notice tone="plain">More match than are shown. Add a word, or give the email address.</Notice>
            )}
            {customers.length > 0 && (
              <Card title="Customers">
                <ul className="found">
                  {customers.map(({ id, name, email }) => (
                    <li key={id}>
                      <Link href={customerPath(id)}>
                        <bdi>{name ?? id}</bdi>
                      </Link>{' '}
                      <span className="hint">{email}</span>
                    </li>
                  ))}
                </ul>
              </Card>
            )}
            {rows.length > 0 ? (
              <CaseTable rows={rows} />
            ) : (
              <Empty title="No case matches">
                {customers.length > 0
                  ? "A customer's page lists all their cases, and can open one."
                  : 'Check the spelling, or try the start of a name.'}
              </Empty>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Listed({ status }: { status?: CaseStatus }): ReactNode {
  const query = usePagedQuery('GET /v1/cases', { query: { status } });
  const empty = status ? (
    <Empty title="No case matches">Choose another status.</Empty>
  ) : (
    <Empty title="No cases yet">A case opens when a customer writes in.</Empty>
  );
  return (
    <>
      <Loaded query={query}>
        {(cases) => (cases.length > 0 ? <CaseTable rows={cases.map(rowOf)} /> : empty)}
      </Loaded>
      <ShowMore of={[query]} />
    </>
  );
}
