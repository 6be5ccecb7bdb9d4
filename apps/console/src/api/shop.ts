import type { ShopInfo } from '@redress/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import { useAnswer } from './queries';
import type { PublishedRulebook } from './views';

export const useShop = (): UseQueryResult<ShopInfo> => useAnswer('/v1/operations/shop');
export const useRulebook = (): UseQueryResult<PublishedRulebook> => useAnswer('/v1/rulebooks/current');
