import type { Overview, RulebookView, ShopInfo } from '@redress/api';
import { SECOND } from '@redress/contracts/browser';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from './client';
import { useAnswer } from './queries';

export const useShop = (): UseQueryResult<ShopInfo> => useAnswer('GET /v1/operations/shop', {});
export const useRulebook = (): UseQueryResult<RulebookView> => useAnswer('GET /v1/rulebooks/current', {});

export const useOverview = (days: number): UseQueryResult<Overview> =>
  useQuery({
    queryKey: ['overview', days],
    queryFn: () => call('GET /v1/operations/overview', { query: { days } }),
    refetchInterval: ({ state }) => (state.data?.catchingUp ? SECOND : false),
  });
