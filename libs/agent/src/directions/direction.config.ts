import type { Provider } from '@nestjs/common';
import { DEFAULT_DIRECTION_KEY, isId } from '@redress/contracts';
import { Runtime } from '@redress/event-store';
import { Requests } from '@redress/messaging';
import { ConfigError, type Settings } from '@redress/platform';
import { DirectionSource } from './direction-source';
import { KynoDirection } from './kyno.client';
import { PolicyDirection } from './policy-direction.client';

export function configureDirection(settings: Settings): Provider {
  const key = settings.optional('REDRESS_DIRECTION_KEY') ?? DEFAULT_DIRECTION_KEY;
  if (!isId(key)) throw new ConfigError('REDRESS_DIRECTION_KEY must be at most 200 printable characters.');
  const url = settings.url('REDRESS_KYNO_URL');
  if (url) return fromKyno(settings, url, key);
  return {
    provide: DirectionSource,
    inject: [Requests],
    useFactory: (requests: Requests) => new PolicyDirection(key, requests),
  };
}

function fromKyno(settings: Settings, url: URL, key: string): Provider {
  const token = settings.required('REDRESS_KYNO_TOKEN', 'REDRESS_KYNO_URL is set');
  // `fetch` would refuse either, with an error that puts the secret in the log.
  if (!/^[ -~]+$/.test(token)) throw new ConfigError('REDRESS_KYNO_TOKEN must be printable ASCII.');
  if (url.username || url.password) throw new ConfigError('REDRESS_KYNO_URL must hold no name or password.');
  return {
    provide: DirectionSource,
    inject: [Runtime],
    useFactory: ({ clock }: Runtime) => new KynoDirection({ url, token, key }, clock),
  };
}
