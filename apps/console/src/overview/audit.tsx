import type { AuditResult } from '@redress/api';
import { SECOND } from '@redress/contracts/browser';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { call } from '../api/client';
import { path } from '../shell/path';
import { Button } from '../ui/button';
import { Failure, Notice } from '../ui/notice';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';
import { Ago } from '../ui/time';
import { counted } from '../words/quantities';

export function Audit(): ReactNode {
  const audit = useQuery({
    queryKey: ['audit'],
    queryFn: () => call('GET /v1/operations/audit', {}),
    refetchInterval: ({ state }) => (state.data?.running ? SECOND / 2 : false),
  });
  const starting = useMutation({ mutationFn: () => call('POST /v1/operations/audit', {}) });
  return (
    <Card title="Audit" lead="Checks every refund against the log.">
      <Loaded query={audit} isVerdict>
        {({ running, eventsRead = 0, last }) =>
          running ? (
            <Notice tone="info">Running: {counted(eventsRead, 'event')} read.</Notice>
          ) : last ? (
            <Result result={last} />
          ) : (
            <Notice tone="plain">Not run since the server started.</Notice>
          )
        }
      </Loaded>
      <Failure of={starting} />
      <Button
        className="last"
        busy={starting.isPending || audit.data?.running}
        onClick={() => starting.mutate()}
      >
        Run the audit
      </Button>
    </Card>
  );
}

function Result({
  result: { error, events, findingCount, findings, rollbacks = [], finishedAt },
}: {
  result: AuditResult;
}): ReactNode {
  if (error !== undefined) return <Notice tone="bad">The audit could not finish: {error}</Notice>;
  return (
    <>
      <Notice tone={findingCount === 0 ? 'good' : 'bad'}>
        <span>
          {findingCount === 0 ? 'No faults' : counted(findingCount, 'fault')} in {counted(events, 'event')},{' '}
          <Ago at={finishedAt} />.
        </span>
      </Notice>
      {findings.length > 0 && (
        <ul className="records scrolling" tabIndex={0}>
          {findings.map(({ message, where: { caseId } }, i) => (
            <li key={i}>
              <p>{message}</p>
              {caseId && <Link href={path`/cases/${caseId}`}>Open the case</Link>}
            </li>
          ))}
        </ul>
      )}
      {rollbacks.length > 0 && (
        <ul className="records scrolling" tabIndex={0} aria-label="Rollbacks">
          {rollbacks.toReversed().map(({ message, at }, i) => (
            <li key={i}>
              <p>{message}</p>
              <Ago at={at} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
