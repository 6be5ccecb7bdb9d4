import type { AnswerOf, InputOf, JsonRoute } from '@redress/api';
import { ApiError } from '@redress/sdk';
import { MutationCache, QueryClient } from '@tanstack/react-query';
import { onSessionChange, staffToken } from '../session/session';

export const cache = new QueryClient({
  defaultOptions: {
    queries: {
      // A server on the same machine answers while the browser thinks itself offline.
      networkMode: 'always',
      retry: (failures, error) => failures < 1 && error instanceof ApiError && error.isInconclusive,
      retryDelay: 500,
    },
    mutations: { networkMode: 'always' },
  },
  mutationCache: new MutationCache({ onSettled: () => void refresh() }),
});

/** Reads again what is on screen, except answers that are costly to work out. */
export const refresh = (): Promise<void> =>
  cache.invalidateQueries({ predicate: ({ meta }) => meta?.onRequest !== true });

/** Shows what a write has answered, without waiting for `useAnswer` to read it again. */
export function remember<R extends JsonRoute>(route: R, input: InputOf<R>, answer: AnswerOf<R>): void {
  cache.setQueryData([route, input], answer);
}

onSessionChange(() => {
  if (staffToken() === '') cache.clear();
});
