import { Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  Count,
  Flag,
  Nested,
  Optional,
  Rulebook,
  RulebookPublished,
  Text,
  Timestamp,
} from '@redress/contracts';
import type { Cause, Page } from '@redress/event-store';
import {
  Answers,
  Caller,
  PageQuery,
  PostCause,
  Principal,
  Roles,
  STAFF,
  ValidBody,
  ValidQuery,
  actorOf,
  pageOf,
} from '@redress/platform';
import { RULEBOOKS } from './rulebook-history';
import { Rulebooks } from './rulebooks.store';

class Publication {
  @Nested(Rulebook) rulebook!: Rulebook;
  @Text() note!: string;
  /** If given, it is refused unless this version is still in force. */
  @Optional() @Count(1) replaces?: number;
}

class StopSwitch {
  @Flag() stopped!: boolean;
  @Text() note!: string;
  /** The manager has seen the audit and the reconciliation. Needed to resume after a log has gone back. */
  @Optional() @Flag() reviewed?: boolean;
}

class RulebookView extends RulebookPublished {
  @Timestamp() publishedAt!: string;
  @Text() publishedBy!: string;
}

@ApiTags('rulebooks')
@Controller('v1/rulebooks')
export class RulebooksController {
  constructor(private readonly rulebooks: Rulebooks) {}

  @Get()
  @Roles(...STAFF)
  @Answers('List the versions, newest first', pageOf(RulebookView))
  async list(@ValidQuery(PageQuery) page: PageQuery): Promise<Page<RulebookView>> {
    await this.rulebooks.history();
    return this.rulebooks.pageOfViews(RULEBOOKS, page, (history, item) => history[Number(item) - 1]);
  }

  @Get('current')
  @Roles(...STAFF)
  @Answers('Read the rulebook in force', RulebookView)
  current(): Promise<RulebookView> {
    return this.rulebooks.current();
  }

  @Post()
  @Roles('manager')
  @Answers('Publish a new version. An unknown field is refused as a typo', RulebookView, 201)
  publish(
    @ValidBody(Publication, { exact: true }) publication: Publication,
    @PostCause() cause: Cause,
  ): Promise<RulebookView> {
    return this.rulebooks.publish(publication, cause);
  }

  @Put('current/stop-switch')
  @Roles('manager')
  @Answers('Hold all payments, or let the held ones go. Open offers stay valid', RulebookView)
  setStopSwitch(
    @ValidBody(StopSwitch) { stopped, note, reviewed }: StopSwitch,
    @Caller() caller: Principal,
  ): Promise<RulebookView> {
    return this.rulebooks.setStopSwitch(stopped, note, { actor: actorOf(caller) }, { reviewed });
  }
}
