import { Injectable } from '@nestjs/common';
import { DEFAULT_DIRECTION_KEY, isId } from '@redress/contracts';
import { ConfigError, Settings } from '@redress/platform';
import type { KynoAddress } from './kyno.client';

@Injectable()
export class DirectionConfig {
  readonly key: string;
  readonly kyno?: KynoAddress;

  constructor(settings: Settings) {
    this.key = directionKeyIn(settings);
    this.kyno = kynoAddressIn(settings);
  }
}

function directionKeyIn(settings: Settings): string {
  const key = settings.optional('REDRESS_DIRECTION_KEY') ?? DEFAULT_DIRECTION_KEY;
  if (isId(key)) return key;
  throw new ConfigError('REDRESS_DIRECTION_KEY must be at most 200 printable characters.');
}

/** Kyno's address, or undefined where the direction comes from Policy. */
export function kynoAddressIn(settings: Settings): KynoAddress | undefined {
  const url = settings.endpoint('REDRESS_KYNO_URL');
  if (!url) return undefined;
  const token = settings.required('REDRESS_KYNO_TOKEN', 'REDRESS_KYNO_URL is set');
  // `fetch` would refuse any other, with an error that puts the secret in the log.
  if (!/^[ -~]+$/.test(token)) throw new ConfigError('REDRESS_KYNO_TOKEN must be printable ASCII.');
  return { url, token, key: directionKeyIn(settings) };
}
