import { Controller, Get, Post, UseFilters } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ExceptionView, ExceptionsQuery, Verdict, pageOf } from '@redress/api';
import type { Cause, Page } from '@redress/event-store';
import {
  JsonResponse,
  Caller,
  PathId,
  PostCause,
  Principal,
  Problem,
  Roles,
  STAFF,
  ValidBody,
  ValidQuery,
} from '@redress/platform';
import type { RemediesState } from '../remedies/remedies';
import { Remedies } from '../remedies/remedies.store';
import { Rulebooks } from '../rulebooks/rulebooks.store';
import { BlockedDecisionsFilter } from './blocked-decisions.filter';
import { decideException } from './deciding';
import { exceptionsWith } from './exception';
import { viewOf } from './exception-view';

@ApiTags('exceptions')
@Controller('v1/exceptions')
export class ExceptionsController {
  constructor(
    private readonly remedies: Remedies,
    private readonly rulebooks: Rulebooks,
  ) {}

  @Get()
  @Roles(...STAFF)
  @JsonResponse(
    'List exceptions with their evidence: pending ones oldest first, others newest first',
    pageOf(ExceptionView),
  )
  list(@ValidQuery(ExceptionsQuery) { status, ...page }: ExceptionsQuery): Promise<Page<ExceptionView>> {
    return this.remedies.pageOfViews(
      exceptionsWith(status),
      { ...page, oldestFirst: status === 'pending' },
      shown,
    );
  }

  @Get(':id')
  @Roles(...STAFF)
  @JsonResponse('Read an exception', ExceptionView)
  async get(@PathId() id: string): Promise<ExceptionView> {
    return shown(await this.remedies.holderOf(id), id);
  }

  @Post(':id/decision')
  @Roles('manager')
  @UseFilters(BlockedDecisionsFilter)
  @JsonResponse('Grant or refuse an exception', ExceptionView)
  async decide(
    @PathId() id: string,
    @ValidBody(Verdict) verdict: Verdict,
    @Caller() { sub: manager }: Principal,
    @PostCause() cause: Cause,
  ): Promise<ExceptionView> {
    const { customerId } = shown(await this.remedies.holderOf(id), id);
    const { rulebook } = await this.rulebooks.current();
    const remedies = await this.remedies.decide(customerId, cause, (before, now) =>
      decideException(before, { ...verdict, exceptionId: id, manager, rulebook, now }),
    );
    return shown(remedies, id);
  }
}

function shown(remedies: RemediesState | undefined, id: string): ExceptionView {
  const exception = remedies?.exceptions.get(id);
  if (remedies && exception) return viewOf(remedies.customerId, exception);
  throw new Problem(404, 'exception_not_found', `There is no exception ${id}.`);
}
