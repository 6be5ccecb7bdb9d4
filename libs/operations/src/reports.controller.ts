import { Readable, addAbortSignal } from 'node:stream';
import { Controller, Get, Header, Post, Res, StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { AuditState, Overview, OverviewQuery, PeriodQuery } from '@redress/api';
import { InvalidInput, isAfter } from '@redress/contracts';
import { countUndated, refundsCsv } from '@redress/history';
import { JsonResponse, RawResponse, Roles, STAFF, ValidQuery } from '@redress/platform';
import type { FastifyReply } from 'fastify';
import { Audits } from './audits';
import { OverviewReader } from './overview/overview-reader';
import { ReadOnlyLogs } from './read-only-logs';

@ApiTags('operations')
@Controller('v1/operations')
export class ReportsController {
  constructor(
    private readonly logs: ReadOnlyLogs,
    private readonly overviews: OverviewReader,
    private readonly audits: Audits,
  ) {}

  @Get('overview')
  @Roles(...STAFF)
  @JsonResponse('Read how the cases of the last days have ended', Overview)
  overview(@ValidQuery(OverviewQuery) { days }: OverviewQuery): Promise<Overview> {
    return this.overviews.read(days);
  }

  @Get('audit')
  @Roles(...STAFF)
  @JsonResponse('Read the last audit that this process ran', AuditState)
  audit(): AuditState {
    return this.audits.state;
  }

  @Post('audit')
  @Roles(...STAFF)
  @JsonResponse('Start an audit of all the logs, unless one is running', AuditState, 202)
  startAudit(): AuditState {
    this.audits.start();
    return this.audits.state;
  }

  @Get('refunds.csv')
  @Roles(...STAFF)
  @Header('cache-control', 'no-store')
  @RawResponse('text/csv', "Download the refunds, with the customers' complaints")
  async refunds(
    @ValidQuery(PeriodQuery) { from, to, words }: PeriodQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    if (from !== undefined && to !== undefined && !isAfter(to, from))
      throw new InvalidInput([{ field: 'from', message: 'must come before `to`' }]);
    const logs = await this.logs.open();
    if (from !== undefined || to !== undefined)
      reply.header('redress-undated-refunds', await countUndated(logs));
    const csv = refundsCsv(logs, { from, to, words: words !== 'false' });
    const rows = Readable.from(csv, { objectMode: false });
    return new StreamableFile(addAbortSignal(this.logs.stopping, rows), {
      type: 'text/csv; charset=utf-8',
      disposition: 'attachment; filename="refunds.csv"',
    });
  }
}
