import type { FactoryProvider } from '@nestjs/common';
import { Runtime } from '@redress/event-store';
import { Requests } from '@redress/messaging';
import { DirectionSource } from './direction-source';
import { DirectionConfig } from './direction.config';
import { KynoDirection } from './kyno.client';
import { PolicyDirection } from './policy-direction.client';

export const directionSourceProvider: FactoryProvider<DirectionSource> = {
  provide: DirectionSource,
  inject: [DirectionConfig, Runtime, Requests],
  useFactory: ({ key, kyno }: DirectionConfig, { clock }: Runtime, requests: Requests) =>
    kyno ? new KynoDirection(kyno, clock) : new PolicyDirection(key, requests),
};
