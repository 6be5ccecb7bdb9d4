import { Controller, Get, Inject, Post, UseFilters } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ExceptionView, ExceptionsQuery, Verdict, pageOf, type ExceptionStatus } from '@redress/api';
import { InvalidInput, MAX_PAGE_BYTES, firstThatFit } from '@redress/contracts';
import type { Cause, Clock, Page } from '@redress/event-store';
import {
  CLOCK,
  Caller,
  JsonResponse,
  PathId,
  PostCause,
  Principal,
  Problem,
  Roles,
  STAFF,
  ValidBody,
  ValidQuery,
} from '@redress/platform';
import { QuotingFacts } from '../quotes/quoting-facts.service';
import { checkBeforeGrant } from '../quotes/requoting';
import type { RemediesState } from '../remedies/remedies';
import { Remedies } from '../remedies/remedies.store';
import type { Remedy } from '../remedies/remedy';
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
    private readonly facts: QuotingFacts,
    @Inject(CLOCK) private readonly clock: Clock,
  ) {}

  @Get()
  @Roles(...STAFF)
  @JsonResponse(
    'List exceptions with their evidence: pending ones oldest first, others newest first',
    pageOf(ExceptionView),
  )
  async list(
    @ValidQuery(ExceptionsQuery) { status, customerId, caseId, ...page }: ExceptionsQuery,
  ): Promise<Page<ExceptionView>> {
    if (customerId !== undefined && caseId !== undefined)
      return ofCase(await this.remedies.load(customerId), caseId, status);
    if (customerId !== undefined || caseId !== undefined)
      throw new InvalidInput([{ field: 'caseId', message: 'and customerId must be given together' }]);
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
    const holder = await this.remedies.holderOf(id);
    const { customerId, quote } = shown(holder, id);
    const remedy = holder?.live.get(quote.id);
    if (verdict.decision === 'grant' && remedy?.stage === 'awaiting_exception')
      await this.check(customerId, remedy);
    const { rulebook } = await this.rulebooks.current();
    const remedies = await this.remedies.decide(customerId, cause, (before, now) =>
      decideException(before, { ...verdict, exceptionId: id, manager, rulebook, now }),
    );
    return shown(remedies, id);
  }

  private async check(customerId: string, { claim, quote }: Remedy): Promise<void> {
    const policy = await this.rulebooks.forDecisions();
    const facts = await this.facts.about(customerId, claim, policy.rulebook, this.clock.now());
    await this.remedies.proceed(customerId, (remedies) =>
      checkBeforeGrant(remedies, quote.id, { facts, policy }),
    );
  }
}

function ofCase(remedies: RemediesState, caseId: string, status?: ExceptionStatus): Page<ExceptionView> {
  const views = [...remedies.exceptions.values()]
    .filter((exception) => exception.caseId === caseId && exception.status === (status ?? exception.status))
    .map((exception) => viewOf(remedies, exception));
  return { items: firstThatFit(views.reverse(), MAX_PAGE_BYTES), next: null };
}

function shown(remedies: RemediesState | undefined, id: string): ExceptionView {
  const exception = remedies?.exceptions.get(id);
  if (remedies && exception) return viewOf(remedies, exception);
  throw new Problem(404, 'exception_not_found', `There is no exception ${id}.`);
}
