import type { CaseTimeline, CaseView } from '@redress/api';
import { useInfiniteQuery, type UseInfiniteQueryResult, type UseQueryResult } from '@tanstack/react-query';
import { call } from './client';
import { useAnswer } from './queries';

export const useCase = (id: string): UseQueryResult<CaseView> =>
  useAnswer('GET /v1/cases/{id}', { path: { id } });

/** The pages of a case's timeline that have been read so far, as one. */
export const useTimeline = (caseId: string): UseInfiniteQueryResult<CaseTimeline> =>
  useInfiniteQuery({
    queryKey: ['timeline', caseId],
    queryFn: ({ pageParam }) =>
      call('GET /v1/operations/cases/{id}/timeline', {
        path: { id: caseId },
        query: { cursor: pageParam || undefined },
      }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) =>
      pages.reduce((whole, page) => ({ ...page, entries: [...whole.entries, ...page.entries] })),
  });
