import { GET_DIRECTION, type DirectionVersion } from '@redress/contracts';
import type { Requests } from '@redress/messaging';
import type { DirectionSource } from './direction-source';

export class PolicyDirection implements DirectionSource {
  readonly name = 'policy';

  constructor(
    readonly key: string,
    private readonly requests: Requests,
  ) {}

  fetch(): Promise<DirectionVersion> {
    return this.requests.ask(GET_DIRECTION, { key: this.key });
  }
}
