import type { DirectionView } from '@redress/api';
import type { SetDirection } from './direction-history';

export const viewOf = ({ direction, ...version }: SetDirection): DirectionView => ({
  ...version,
  ...direction,
});
