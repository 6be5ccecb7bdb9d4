import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Answers, Roles, STAFF, ValidQuery } from '@redress/platform';
import { Reconciler } from './reconciler.client';
import { Report, ReportPeriod } from './report';

@ApiTags('payments')
@Controller('v1/reconciliations')
export class ReconciliationsController {
  constructor(private readonly reconciler: Reconciler) {}

  @Get()
  @Roles(...STAFF)
  @Answers("Compare the ledger with the gateway's refunds for a period", Report)
  report(@ValidQuery(ReportPeriod) period: ReportPeriod): Promise<Report> {
    return this.reconciler.report(period);
  }
}
