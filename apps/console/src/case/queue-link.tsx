import type { CaseView } from '@redress/api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAnswer } from '../api/queries';
import { path } from '../shell/path';

export const isWithStaff = ({ status }: CaseView): boolean =>
  status === 'awaiting_staff' || status === 'handed_off';

/** Leads to this case's own work in the queue. A case may wait for staff and have none, as it does for the stop switch. */
export function QueueLink({
  view: { id: caseId, customerId, tickets },
  children,
}: {
  view: CaseView;
  children: ReactNode;
}): ReactNode {
  const exceptions = useAnswer('GET /v1/exceptions', { query: { caseId, customerId, status: 'pending' } })
    .data?.items;
  const actions = useAnswer('GET /v1/shop-actions', { query: { status: 'pending', limit: 200 } }).data?.items;
  const refunds = useAnswer('GET /v1/refunds/manual', { query: { limit: 200 } }).data?.items;
  const [href] = [
    ...(exceptions ?? [])
      .filter((each) => each.caseId === caseId)
      .map(({ id }) => path`/queue/exceptions/${id}`),
    ...tickets.filter(({ status }) => status === 'open').map(({ id }) => path`/queue/tickets/${id}`),
    ...(actions ?? [])
      .filter((each) => each.caseId === caseId)
      .map(({ id }) => path`/queue/shop-actions/${id}`),
    ...(refunds ?? []).filter((each) => each.caseId === caseId).map(({ id }) => path`/queue/refunds/${id}`),
  ];
  return href && <Link href={href}>{children}</Link>;
}
