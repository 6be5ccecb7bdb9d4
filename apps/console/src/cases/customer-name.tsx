import type { ReactNode } from 'react';
import { call } from '../api/client';
import { useCostlyAnswer } from '../api/queries';

/** An imported customer's id is a hash, which tells staff nothing. It shows until the name comes, or if there is none. */
export function CustomerName({ id }: { id: string }): ReactNode {
  const { data } = useCostlyAnswer(['customer name', id], () =>
    call('GET /v1/operations/customers/{id}', { path: { id } }),
  );
  return <bdi title={id}>{data?.name ?? id}</bdi>;
}
