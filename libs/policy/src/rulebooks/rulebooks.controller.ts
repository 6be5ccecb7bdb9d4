import { Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { pageOf, PageQuery, Publication, RulebookView, Stoppage, StopSwitch } from '@redress/api';
import { holdsPayments } from '@redress/contracts';
import type { Cause, Page } from '@redress/event-store';
import {
  JsonResponse,
  Caller,
  PostCause,
  Principal,
  Roles,
  STAFF,
  ValidBody,
  ValidQuery,
  actorOf,
} from '@redress/platform';
import { RULEBOOKS, decidingVersionOf, newestOf } from './rulebook-history';
import { Rulebooks } from './rulebooks.store';

@ApiTags('rulebooks')
@Controller('v1/rulebooks')
export class RulebooksController {
  constructor(private readonly rulebooks: Rulebooks) {}

  @Get()
  @Roles(...STAFF)
  @JsonResponse('List the versions, newest first', pageOf(RulebookView))
  async list(@ValidQuery(PageQuery) page: PageQuery): Promise<Page<RulebookView>> {
    await this.rulebooks.history();
    return this.rulebooks.pageOfViews(RULEBOOKS, page, (history, item) => history[Number(item) - 1]);
  }

  @Get('current')
  @Roles(...STAFF)
  @JsonResponse('Read the rulebook in force', RulebookView)
  async current(): Promise<RulebookView> {
    const history = await this.rulebooks.history();
    return { ...newestOf(history), decidingVersion: decidingVersionOf(history).version };
  }

  @Post()
  @Roles('manager')
  @JsonResponse('Publish a new version. An unknown field is refused as a typo', RulebookView, 201)
  publish(
    @ValidBody(Publication, { exact: true }) publication: Publication,
    @PostCause() cause: Cause,
  ): Promise<RulebookView> {
    return this.rulebooks.publish(publication, cause);
  }

  @Get('current/stop-switch')
  @Roles('service', ...STAFF)
  @JsonResponse(
    'Say whether money, goods and credit are held, by the stop switch or by shadow mode',
    Stoppage,
  )
  async stoppage(): Promise<Stoppage> {
    return { stopped: holdsPayments(newestOf(await this.rulebooks.history()).rulebook) };
  }

  @Put('current/stop-switch')
  @Roles('manager')
  @JsonResponse('Hold all payments, or let the held ones go. Open offers stay valid', RulebookView)
  setStopSwitch(
    @ValidBody(StopSwitch) { stopped, note, reviewed }: StopSwitch,
    @Caller() caller: Principal,
  ): Promise<RulebookView> {
    return this.rulebooks.setStopSwitch(stopped, note, { actor: actorOf(caller) }, { reviewed });
  }
}
