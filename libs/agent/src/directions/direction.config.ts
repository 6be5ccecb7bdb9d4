import type { Provider } from '@nestjs/common';
import { DEFAULT_DIRECTION_KEY, isId } from '@redress/contracts';
import { Requests } from '@redress/messaging';
import { ConfigError, type Settings } from '@redress/platform';
import { DirectionSource } from './direction-source';
import { PolicyDirection } from './policy-direction.client';

export function configureDirection(settings: Settings): Provider {
  const key = settings.optional('REDRESS_DIRECTION_KEY') ?? DEFAULT_DIRECTION_KEY;
  if (!isId(key)) throw new ConfigError('REDRESS_DIRECTION_KEY must be at most 200 printable characters.');
  return {
    provide: DirectionSource,
    inject: [Requests],
    useFactory: (requests: Requests) => new PolicyDirection(key, requests),
  };
}
