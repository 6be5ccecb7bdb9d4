import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Id, Optional } from '@redress/contracts';
import type { Cause, Page } from '@redress/event-store';
import {
  Answers,
  PageQuery,
  PathId,
  PostCause,
  Problem,
  Roles,
  STAFF,
  ValidQuery,
  pageOf,
} from '@redress/platform';
import { escalatedAs, refundsOf } from '../charges/charge';
import { Charges } from '../charges/charges.store';
import { afterReading } from '../checks/readings';
import { Gateway } from '../gateways/gateway';
import { LedgerLine, linesOf } from './ledger';
import { confirmUnpaid } from './resolving';

class RefundsQuery extends PageQuery {
  @Optional() @Id() orderId?: string;
}

@ApiTags('payments')
@Controller('v1/refunds')
export class RefundsController {
  constructor(
    private readonly charges: Charges,
    private readonly gateway: Gateway,
  ) {}

  @Get()
  @Roles(...STAFF)
  @Answers('List the refunds in the ledger, outside ones too, newest first', pageOf(LedgerLine))
  async list(@ValidQuery(RefundsQuery) { orderId, ...page }: RefundsQuery): Promise<Page<LedgerLine>> {
    const { items, next } = await this.charges.list(refundsOf(orderId), page);
    return {
      items: items.flatMap(({ state, item }) => linesOf(state).filter(({ id }) => id === item)),
      next,
    };
  }

  @Post(':id/confirm-unpaid')
  @Roles('manager')
  @Answers('Confirm that an escalated refund was never paid, which frees what it was for', LedgerLine)
  async confirmUnpaid(@PathId() id: string, @PostCause() cause: Cause): Promise<LedgerLine | undefined> {
    const paymentId = (await this.charges.list(escalatedAs(id))).items[0]?.state.id;
    if (paymentId === undefined)
      throw new Problem(404, 'refund_not_found', `There is no escalated refund ${id}.`);
    const reading = await this.gateway.read(paymentId);
    await this.charges.proceed(paymentId, (charge) => afterReading(charge, reading, this.gateway.terms));
    const charge = await this.charges.decide(paymentId, cause, (latest) => confirmUnpaid(latest, id));
    return linesOf(charge).find((line) => line.id === id);
  }
}
