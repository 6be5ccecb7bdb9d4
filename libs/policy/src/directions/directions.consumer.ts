import { Controller } from '@nestjs/common';
import { GET_DIRECTION, noDirection, type DirectionQuery, type DirectionVersion } from '@redress/contracts';
import { OnRequest } from '@redress/messaging';
import { Directions } from './directions.store';

@Controller()
export class DirectionsConsumer {
  constructor(private readonly directions: Directions) {}

  @OnRequest(GET_DIRECTION)
  async current({ key }: DirectionQuery): Promise<DirectionVersion> {
    const { version, direction, note } = (await this.directions.load(key)).at(-1) ?? noDirection(key);
    return { key, version, direction, note };
  }
}
