import type { ShopifySync } from '@redress/api';
import { useQuery } from '@tanstack/react-query';
import { call } from './client';

/** The connector's progress records no event, so nothing else would bring this up to date. */
const REFRESH_MS = 5000;

export const useShopifySync = (): ShopifySync | undefined =>
  useQuery({
    queryKey: ['shopify'],
    queryFn: () => call('GET /v1/shopify/sync', {}),
    refetchInterval: REFRESH_MS,
  }).data;
