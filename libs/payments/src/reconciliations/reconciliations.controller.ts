import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Report, ReportPeriod } from '@redress/api';
import { JsonResponse, Roles, STAFF, ValidQuery } from '@redress/platform';
import { Reconciler } from './reconciler.service';

@ApiTags('payments')
@Controller('v1/reconciliations')
export class ReconciliationsController {
  constructor(private readonly reconciler: Reconciler) {}

  @Get()
  @Roles(...STAFF)
  @JsonResponse("Compare the ledger with the gateway's refunds for a period", Report)
  report(@ValidQuery(ReportPeriod) period: ReportPeriod): Promise<Report> {
    return this.reconciler.report(period);
  }
}
