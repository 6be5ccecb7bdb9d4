import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { LedgerLine, RefundsQuery, pageOf } from '@redress/api';
import type { Cause, Page } from '@redress/event-store';
import { JsonResponse, PathId, PostCause, Roles, STAFF, ValidQuery } from '@redress/platform';
import { refundsOf } from '../charges/charge-lists';
import { Charges } from '../charges/charges.store';
import { linesOf } from './ledger';
import { Resolver } from './resolver.service';

@ApiTags('payments')
@Controller('v1/refunds')
export class RefundsController {
  constructor(
    private readonly charges: Charges,
    private readonly resolver: Resolver,
  ) {}

  @Get()
  @Roles(...STAFF)
  @JsonResponse('List the refunds in the ledger, outside ones too, newest first', pageOf(LedgerLine))
  list(@ValidQuery(RefundsQuery) { orderId, ...page }: RefundsQuery): Promise<Page<LedgerLine>> {
    return this.charges.pageOfViews(refundsOf(orderId), page, (charge, item) =>
      linesOf(charge).find(({ id }) => id === item),
    );
  }

  @Post(':id/confirm-unpaid')
  @Roles('manager')
  @JsonResponse(
    'Confirm that an escalated refund, or one that the gateway holds up, was never paid, which frees what it was for',
    LedgerLine,
  )
  async confirmUnpaid(@PathId() id: string, @PostCause() cause: Cause): Promise<LedgerLine | undefined> {
    const charge = await this.resolver.confirmUnpaid(id, cause);
    return linesOf(charge).find((line) => line.id === id);
  }
}
