import type { CaseTimeline } from '@redress/contracts';
import {
  useInfiniteQuery,
  useQuery,
  type UseInfiniteQueryResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { ApiError, get, path, withQuery } from './client';

interface Page<T> {
  items: T[];
  next?: string | null;
}

export type Listing<T> = UseInfiniteQueryResult<T[]>;

export const useAnswer = <T>(url: string): UseQueryResult<T> =>
  useQuery({ queryKey: [url], queryFn: () => get<T>(url) });

/** For a record that need not exist: null if it does not. */
export const useOptionalAnswer = <T>(url: string): UseQueryResult<T | null> =>
  useQuery({
    queryKey: [url, 'optional'],
    queryFn: () =>
      get<T>(url).catch((error: unknown) => {
        if (error instanceof ApiError && error.status === 404) return null;
        throw error;
      }),
  });

/** For an answer that reads the whole log or calls out, and so does not follow each event. */
export const useCostlyAnswer = <T>(key: unknown[], ask: () => Promise<T>): UseQueryResult<T> =>
  useQuery({
    queryKey: key,
    queryFn: ask,
    meta: { onRequest: true },
    refetchOnWindowFocus: false,
    gcTime: 0,
    retry: false,
  });

export const useListing = <T>(route: string, filter: Record<string, string | undefined> = {}): Listing<T> =>
  useInfiniteQuery({
    queryKey: [route, filter],
    queryFn: ({ pageParam }) => get<Page<T>>(withQuery(route, { ...filter, limit: '25', cursor: pageParam })),
    initialPageParam: filter.cursor ?? '',
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
  });

/** The pages of a case's timeline that have been read so far, as one. */
export const useTimeline = (caseId: string): UseInfiniteQueryResult<CaseTimeline> =>
  useInfiniteQuery({
    queryKey: ['timeline', caseId],
    queryFn: ({ pageParam }) =>
      get<CaseTimeline>(withQuery(path`/v1/operations/cases/${caseId}/timeline`, { cursor: pageParam })),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) =>
      pages.reduce((whole, page) => ({ ...page, entries: [...whole.entries, ...page.entries] })),
  });
