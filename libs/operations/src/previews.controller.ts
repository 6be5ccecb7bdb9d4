import { Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BacktestResult, DirectionQuery, Preview, type BacktestFinding } from '@redress/api';
import {
  DEFAULT_DIRECTION_KEY,
  Direction,
  Rulebook,
  compareTimes,
  directionChanges,
  noDirection,
} from '@redress/contracts';
import { Streams } from '@redress/event-store';
import { GAPS, backtest, differences, outcomeText } from '@redress/history';
import { JsonResponse, Roles, STAFF, ValidBody, ValidQuery } from '@redress/platform';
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
    const gaps = newestFirst.filter(({ gap }) => gap);
    return {
      comparedWith: current?.version ?? 0,
      changes: current ? differences(current.rulebook, candidate) : [],
      decisions,
      flipCount: flips.length,
      gapCount: gaps.length,
      flips: flips.slice(0, MAX_LISTED).map(inWords),
      gaps: gaps.slice(0, MAX_LISTED).map(inWords),
      costs,
    };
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
    candidate: candidate && outcomeText(candidate),
    gap: gap && GAPS[gap],
  };
}
