import type { NamedCustomer } from '@redress/contracts';
import type { ReactNode } from 'react';
import { get, path } from '../api/client';
import { useCostlyAnswer } from '../api/queries';

/** An imported customer's id is a hash, which tells staff nothing. It shows until the name comes, or if there is none. */
export function CustomerName({ id }: { id: string }): ReactNode {
  const url = path`/v1/operations/customers/${id}`;
  const { data } = useCostlyAnswer([url], () => get<NamedCustomer>(url));
  return <bdi title={id}>{data?.name ?? id}</bdi>;
}
