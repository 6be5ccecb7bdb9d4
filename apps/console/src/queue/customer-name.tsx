import type { CaseTimeline } from '@redress/contracts';
import type { ReactNode } from 'react';
import { get, path } from '../api/client';
import { useCostlyAnswer } from '../api/queries';

/** An imported customer's id is a hash, which tells staff nothing. The id shows until the name comes, or if there is none. */
export function CustomerName({ caseId, customerId }: { caseId: string; customerId: string }): ReactNode {
  const { data } = useCostlyAnswer(['customer of', caseId], () =>
    get<CaseTimeline>(path`/v1/operations/cases/${caseId}/timeline`),
  );
  return <bdi title={customerId}>{data?.customerName ?? customerId}</bdi>;
}
