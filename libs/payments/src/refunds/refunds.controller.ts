import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Id, Optional } from '@redress/contracts';
import type { Page } from '@redress/event-store';
import { Answers, PageQuery, Roles, STAFF, ValidQuery, pageOf } from '@redress/platform';
import { refundsOf } from '../charges/charge';
import { Charges } from '../charges/charges.store';
import { LedgerLine, linesOf } from './ledger';

class RefundsQuery extends PageQuery {
  @Optional() @Id() orderId?: string;
}

@ApiTags('payments')
@Controller('v1/refunds')
export class RefundsController {
  constructor(private readonly charges: Charges) {}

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
}
