import type { AnswerOf, InputOf, JsonRoute, ListRoute, PageQuery } from '@redress/api';
import {
  useInfiniteQuery,
  useQuery,
  type UseInfiniteQueryResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from './client';

export type PagedQuery<T> = UseInfiniteQueryResult<T[]>;

export const useAnswer = <R extends JsonRoute>(route: R, input: InputOf<R>): UseQueryResult<AnswerOf<R>> =>
  useQuery({ queryKey: [route, input], queryFn: () => call(route, input) });

/** Reads an answer that scans the whole log or calls out, and so does not follow each event. */
export const useCostlyAnswer = <T>(key: unknown[], ask: () => Promise<T>): UseQueryResult<T> =>
  useQuery({
    queryKey: key,
    queryFn: ask,
    meta: { onRequest: true },
    refetchOnWindowFocus: false,
    gcTime: 0,
    retry: false,
  });

export const usePagedQuery = <R extends ListRoute>(
  route: R,
  input: InputOf<R> & { query?: PageQuery },
): PagedQuery<AnswerOf<R>['items'][number]> =>
  useInfiniteQuery({
    queryKey: [route, input, 'pages'],
    queryFn: ({ pageParam }) =>
      call<R>(route, { ...input, query: { ...input.query, limit: 25, cursor: pageParam || undefined } }),
    initialPageParam: input.query?.cursor ?? '',
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ items }): AnswerOf<R>['items'][number][] => items),
  });
