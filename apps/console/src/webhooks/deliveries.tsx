import type { DeliveryStatus, DeliveryView, EndpointView } from '@redress/api';
import { SECOND } from '@redress/contracts/browser';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useInterval } from 'usehooks-ts';
import { Link } from 'wouter';
import { refresh } from '../api/cache';
import { call } from '../api/client';
import { usePagedQuery } from '../api/queries';
import { useObstacle } from '../session/permissions';
import { path } from '../shell/path';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { Failure } from '../ui/notice';
import { Card } from '../ui/page';
import { Empty, Loaded, ShowMore } from '../ui/states';
import { Ago } from '../ui/time';
import { moment } from '../words/quantities';
import type { Status } from '../words/statuses';

const STATUSES: Record<DeliveryStatus, Status> = {
  pending: ['Waiting', 'warn'],
  delivered: ['Delivered', 'good'],
  failed: ['Given up', 'bad'],
};
const FILTERS = [
  [undefined, 'All'],
  ['pending', 'Waiting'],
  ['failed', 'Given up'],
  ['delivered', 'Delivered'],
] as const;

export function Deliveries({ endpoints }: { endpoints: EndpointView[] }): ReactNode {
  const [status, setStatus] = useState<DeliveryStatus>();
  const deliveries = usePagedQuery('GET /v1/webhook-deliveries', { query: { status } });
  // The live stream tells of the five services' events, and an attempt is none of those.
  useInterval(() => void refresh(), 3 * SECOND);
  return (
    <Card
      title="Deliveries"
      aside={
        <Choice<DeliveryStatus | undefined>
          label="Status"
          options={FILTERS}
          value={status}
          onChange={setStatus}
        />
      }
    >
      <Loaded query={deliveries}>
        {(all) =>
          all.length === 0 ? (
            <Empty title="None" />
          ) : (
            <ul className="records">
              {all.map((each) => (
                <Delivery
                  key={each.id}
                  delivery={each}
                  url={endpoints.find(({ id }) => id === each.endpointId)?.url}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
      <ShowMore of={[deliveries]} />
    </Card>
  );
}

function Delivery({ delivery, url }: { delivery: DeliveryView; url?: string }): ReactNode {
  const { id, type, caseId, status, queuedAt, nextAttemptAt, attempts } = delivery;
  const obstacle = useObstacle('resend');
  const resending = useMutation({
    mutationFn: () => call('POST /v1/webhook-deliveries/{id}/attempts', { path: { id } }),
  });
  const last = attempts.at(-1);
  const details = [
    url,
    last && `Last answer: ${last.httpStatus ?? last.error ?? ''}`,
    last && nextAttemptAt && `Next try ${moment(nextAttemptAt)}`,
  ];
  return (
    <li>
      <div className="spread">
        <h3>{type}</h3>
        <div className="row">
          <Badge status={STATUSES[status]} />
          {!obstacle && (
            <Button busy={resending.isPending} onClick={() => resending.mutate()}>
              Send again
            </Button>
          )}
        </div>
      </div>
      <p className="hint verbatim">
        <Ago at={queuedAt} /> · {details.filter(Boolean).join(' · ')}{' '}
        {caseId && (
          <>
            · <Link href={path`/cases/${caseId}`}>The case</Link>
          </>
        )}
      </p>
      <Failure of={resending} />
    </li>
  );
}
