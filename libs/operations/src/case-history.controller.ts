import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CaseDiagnosis, CaseTimeline, DiagnosisRequest, TimelineQuery } from '@redress/api';
import { diagnose } from '@redress/diagnosis';
import { readCase, runnerFor, traceOf } from '@redress/history';
import {
  JsonResponse,
  ConfigError,
  PathId,
  Problem,
  Roles,
  STAFF,
  ValidBody,
  ValidQuery,
} from '@redress/platform';
import { caseTimeline } from './case-timeline';
import { Deployment } from './deployment';
import { ReadOnlyLogs } from './read-only-logs';

const GENERAL_RUBRIC =
  "The agent understands the customer's complaint, reads the right order, and offers what the rulebook allows or says why it cannot.";

@ApiTags('operations')
@Controller('v1/operations/cases/:id')
export class CaseHistoryController {
  /** A timeline is made from its whole case, so many at once could fill the memory. They take turns. */
  private lastTimeline: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly logs: ReadOnlyLogs,
    private readonly deployment: Deployment,
  ) {}

  @Get('timeline')
  @Roles(...STAFF)
  @JsonResponse("Read a case's events in all the services, in causal order", CaseTimeline)
  async timeline(
    @PathId() id: string,
    @ValidQuery(TimelineQuery) { cursor }: TimelineQuery,
  ): Promise<CaseTimeline> {
    const turn = this.lastTimeline.then(async () => caseTimeline(await this.logs.open(), id, cursor));
    this.lastTimeline = Promise.allSettled([turn]).then(() => undefined);
    const timeline = await turn;
    if (!timeline) throw new Problem(404, 'case_not_found', `There is no case ${id}.`);
    return timeline;
  }

  @Post('diagnosis')
  @Roles(...STAFF)
  @JsonResponse('Find the step at which a case went wrong. It changes nothing', CaseDiagnosis)
  async diagnosis(
    @PathId() id: string,
    @ValidBody(DiagnosisRequest) { rubric = GENERAL_RUBRIC }: DiagnosisRequest,
  ): Promise<CaseDiagnosis> {
    const recorded = await readCase(await this.logs.open(), id).catch((error: unknown) => {
      throw error instanceof ConfigError ? new Problem(409, 'customer_erased', error.message) : error;
    });
    if (!recorded) throw new Problem(404, 'case_not_found', `The agent has no record of a case ${id}.`);
    const { model } = this.deployment;
    return diagnose({ trace: traceOf(recorded), rubric }, { model, runner: runnerFor(recorded, model) });
  }
}
