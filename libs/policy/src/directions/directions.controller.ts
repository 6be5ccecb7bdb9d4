import { Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DirectionUpdate, DirectionView, PageQuery, pageOf } from '@redress/api';
import type { Page } from '@redress/event-store';
import {
  JsonResponse,
  Caller,
  PathId,
  Principal,
  Problem,
  Roles,
  STAFF,
  ValidBody,
  ValidQuery,
  actorOf,
} from '@redress/platform';
import { setDirection, versionsOf, type DirectionHistory } from './direction-history';
import { viewOf } from './direction-view';
import { Directions } from './directions.store';

@ApiTags('directions')
@Controller('v1/directions/:key')
export class DirectionsController {
  constructor(private readonly directions: Directions) {}

  @Put()
  @Roles('operator')
  @JsonResponse('Set the direction. Cases under way follow it from their next step', DirectionView)
  async put(
    @PathId('key') key: string,
    @ValidBody(DirectionUpdate) { note, replaces, ...direction }: DirectionUpdate,
    @Caller() caller: Principal,
  ): Promise<DirectionView> {
    return newestOf(
      await this.directions.decide(key, { actor: actorOf(caller) }, (history) =>
        setDirection(history, key, direction, note, replaces),
      ),
      key,
    );
  }

  @Get()
  @Roles(...STAFF)
  @JsonResponse('Read the direction in force', DirectionView)
  async get(@PathId('key') key: string): Promise<DirectionView> {
    return newestOf(await this.directions.load(key), key);
  }

  @Get('versions')
  @Roles(...STAFF)
  @JsonResponse('List its versions with what each changed, newest first', pageOf(DirectionView))
  list(@PathId('key') key: string, @ValidQuery(PageQuery) page: PageQuery): Promise<Page<DirectionView>> {
    return this.directions.pageOfViews(versionsOf(key), page, (history, item) => {
      const version = history[Number(item) - 1];
      return version && viewOf(version);
    });
  }
}

function newestOf(history: DirectionHistory, key: string): DirectionView {
  const newest = history.at(-1);
  if (!newest) throw new Problem(404, 'direction_not_found', `No direction has been set under ${key}.`);
  return viewOf(newest);
}
