import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Nested, Rulebook, RulebookPublished, Text, Timestamp } from '@redress/contracts';
import type { Cause } from '@redress/event-store';
import { Answers, PostCause, Roles, STAFF, ValidBody } from '@redress/platform';
import { Rulebooks } from './rulebooks.store';

class Publication {
  @Nested(Rulebook) rulebook!: Rulebook;
  @Text() note!: string;
}

class RulebookView extends RulebookPublished {
  @Timestamp() publishedAt!: string;
  @Text() publishedBy!: string;
}

@ApiTags('rulebooks')
@Controller('v1/rulebooks')
export class RulebooksController {
  constructor(private readonly rulebooks: Rulebooks) {}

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
    @ValidBody(Publication, { exact: true }) { rulebook, note }: Publication,
    @PostCause() cause: Cause,
  ): Promise<RulebookView> {
    return this.rulebooks.publish(rulebook, note, cause);
  }
}
