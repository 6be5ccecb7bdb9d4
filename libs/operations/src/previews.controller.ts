import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  BacktestResult,
  ComparisonQuery,
  DirectionQuery,
  Preview,
  RulebookInWords,
  type BacktestFinding,
} from '@redress/api';
import {
  DEFAULT_DIRECTION_KEY,
  Direction,
  Rulebook,
  compareTimes,
  directionChanges,
  noDirection,
} from '@redress/contracts';
import { Streams } from '@redress/event-store';
import { GAPS, backtest, differences, outcomeText, settingsOf } from '@redress/history';
import { JsonResponse, PathId, Problem, Roles, STAFF, ValidBody, ValidQuery } from '@redress/platform';
import { SHOP, directionStream, rulebookStream, type Finding } from '@redress/policy';
import { ReadOnlyLogs } from './read-only-logs';

const MAX_LISTED = 200;

@ApiTags('operations')
@Controller('v1/operations')
export class PreviewsController {
  constructor(private readonly logs: ReadOnlyLogs) {}

  @Post('backtests')
  @Roles(...STAFF)
  @JsonResponse(
    'Compare a rulebook with the one in force, and recompute past decisions under it',
    BacktestResult,
  )
  async backtest(@ValidBody(Rulebook, { exact: true }) candidate: Rulebook): Promise<BacktestResult> {
    const logs = await this.logs.open();
    const current = (await new Streams(logs.policy, rulebookStream).load(SHOP)).at(-1);
    const { decisions, findings, costs } = await backtest(logs, candidate);
    const newestFirst = findings.toSorted((a, b) => compareTimes(b.decidedAt, a.decidedAt));
    const flips = newestFirst.filter(({ changes }) => changes.length > 0);
    const own = flips.filter(({ alreadyInForce }) => !alreadyInForce);
    const gaps = newestFirst.filter(({ gap }) => gap);
    return {
      comparedWith: current?.version ?? 0,
      changes: current ? differences(current.rulebook, candidate) : [],
      decisions,
      flipCount: own.length,
      gapCount: gaps.length,
      flips: [...own, ...flips.filter(({ alreadyInForce }) => alreadyInForce)]
        .slice(0, MAX_LISTED)
        .map(inWords),
      gaps: gaps.slice(0, MAX_LISTED).map(inWords),
      costs,
    };
  }

  @Get('rulebooks/:version')
  @Roles(...STAFF)
  @JsonResponse('Read a version of the rulebook in words, and how it differs from another', RulebookInWords)
  async rulebook(
    @PathId('version') version: string,
    @ValidQuery(ComparisonQuery) { comparedWith = Number(version) - 1 }: ComparisonQuery,
  ): Promise<RulebookInWords> {
    const history = await new Streams((await this.logs.open()).policy, rulebookStream).load(SHOP);
    const numbered = (number: string | number): Rulebook => {
      const found = history.find((each) => String(each.version) === String(number));
      if (found) return found.rulebook;
      throw new Problem(404, 'rulebook_not_found', `There is no version ${number} of the rulebook.`);
    };
    const rulebook = numbered(version);
    const changes = comparedWith === 0 ? [] : differences(numbered(comparedWith), rulebook);
    return { comparedWith, changes, settings: settingsOf(rulebook) };
  }

  @Post('direction-previews')
  @Roles(...STAFF)
  @JsonResponse('Compare a direction with the one in force', Preview)
  async previewDirection(
    @ValidQuery(DirectionQuery) { key = DEFAULT_DIRECTION_KEY }: DirectionQuery,
    @ValidBody(Direction) candidate: Direction,
  ): Promise<Preview> {
    const history = await new Streams((await this.logs.open()).policy, directionStream).load(key);
    const { version, direction } = history.at(-1) ?? noDirection(key);
    return { comparedWith: version, changes: directionChanges(direction, candidate) };
  }
}

function inWords({
  recorded,
  inForce,
  candidate,
  gap,
  claimId,
  repeated,
  changes,
  ...rest
}: Finding): BacktestFinding {
  return {
    ...rest,
    recorded: outcomeText(recorded),
    inForce: outcomeText(inForce),
    candidate: candidate && outcomeText(candidate),
    gap: gap && GAPS[gap],
  };
}
