import type { DirectionUsed, DirectionVersion } from '@redress/contracts';

/** Where the operator keeps the direction. */
export abstract class DirectionSource {
  abstract readonly name: DirectionUsed['source'];
  abstract readonly key: string;

  /** Throws if it cannot be had in time. */
  abstract fetch(): Promise<DirectionVersion>;
}
