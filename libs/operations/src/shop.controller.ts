import { Controller, Get, Header, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EventNotice, EventsQuery, ShopInfo } from '@redress/api';
import { JsonResponse, RawResponse, EventStreams, Roles, STAFF, ValidQuery } from '@redress/platform';
import type { FastifyReply } from 'fastify';
import { Deployment } from './deployment';
import { Notices } from './notices';

@ApiTags('operations')
@Controller('v1/operations')
export class ShopController {
  constructor(
    private readonly deployment: Deployment,
    private readonly streams: EventStreams,
    private readonly notices: Notices,
  ) {}

  @Get('shop')
  @Roles(...STAFF)
  @Header('cache-control', 'no-store')
  @JsonResponse('Read how the shop is set up', ShopInfo)
  shop(): Promise<ShopInfo> {
    return this.deployment.describe();
  }

  @Get('events')
  @Roles(...STAFF)
  @RawResponse('text/event-stream', 'Hear of each new event in any service, as `event`', EventNotice)
  events(@ValidQuery(EventsQuery) { caseId }: EventsQuery, @Res() reply: FastifyReply): Promise<void> {
    return this.streams.serve(reply, (stream) => this.notices.feed(stream, caseId));
  }
}
