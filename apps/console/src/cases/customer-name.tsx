import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { call } from '../api/client';
import { useCostlyAnswer } from '../api/queries';
import { customerPath } from '../shell/path';

/** An imported customer's id is a hash, which tells staff nothing. It shows until the name comes, or if there is none. */
export function CustomerName({ id }: { id: string }): ReactNode {
  const { data } = useCostlyAnswer(['customer name', id], () =>
    call('GET /v1/operations/customers/{id}', { path: { id } }),
  );
  return <bdi title={id}>{data?.name ?? id}</bdi>;
}

export function CustomerLink({ id }: { id: string }): ReactNode {
  return (
    <Link href={customerPath(id)}>
      <CustomerName id={id} />
    </Link>
  );
}
