import { Readable, addAbortSignal } from 'node:stream';
import { Controller, Get, Header, Post, StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { AuditState, Count, InvalidInput, Optional, Overview, Timestamp, isAfter } from '@redress/contracts';
import { Answers, AnswersIn, Roles, STAFF, ValidQuery } from '@redress/platform';
import { refundsCsv } from '../replaying/refunds';
import { Audits } from './audits';
import { MAX_DAYS } from './overview/figures';
import { OverviewReader } from './overview/overview-reader';
import { ReadOnlyLogs } from './read-only-logs';

class OverviewQuery {
  @Optional() @Count(1, MAX_DAYS) days = 30;
}

class PeriodQuery {
  @Optional() @Timestamp() from?: string;
  /** Not included. */
  @Optional() @Timestamp() to?: string;
}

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
  @Answers('Read how the cases of the last days have ended', Overview)
  overview(@ValidQuery(OverviewQuery) { days }: OverviewQuery): Promise<Overview> {
    return this.overviews.read(days);
  }

  @Get('audit')
  @Roles(...STAFF)
  @Answers('Read the last audit that this process ran', AuditState)
  audit(): AuditState {
    return this.audits.state;
  }

  @Post('audit')
  @Roles(...STAFF)
  @Answers('Start an audit of all the logs, unless one is running', AuditState, 202)
  startAudit(): AuditState {
    this.audits.start();
    return this.audits.state;
  }

  @Get('refunds.csv')
  @Roles(...STAFF)
  @Header('cache-control', 'no-store')
  @AnswersIn('text/csv', "Download the refunds, with the customers' complaints")
  async refunds(@ValidQuery(PeriodQuery) { from, to }: PeriodQuery): Promise<StreamableFile> {
    if (from !== undefined && to !== undefined && !isAfter(to, from))
      throw new InvalidInput([{ field: 'from', message: 'must come before `to`' }]);
    const rows = Readable.from(refundsCsv(await this.logs.open(), { from, to }), { objectMode: false });
    return new StreamableFile(addAbortSignal(this.logs.stopping, rows), {
      type: 'text/csv; charset=utf-8',
      disposition: 'attachment; filename="refunds.csv"',
    });
  }
}
