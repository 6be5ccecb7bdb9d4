import { MutationCache, QueryClient } from '@tanstack/react-query';
import { onSessionChange, staffToken } from '../session/session';
import { ApiError } from './client';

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

onSessionChange(() => {
  if (staffToken() === '') cache.clear();
});
