import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Id, OneOf, Optional, REASONS, Refund, Timestamp, type Reason } from '@redress/contracts';
import type { Page } from '@redress/event-store';
import { Answers, PageQuery, Roles, STAFF, ValidQuery, pageOf } from '@redress/platform';
import { refundsOf } from '../charges/charge';
import { Charges } from '../charges/charges.store';

class RefundsQuery extends PageQuery {
  @Optional() @Id() orderId?: string;
}

class RefundView extends Refund {
  @Id() caseId!: string;
  @OneOf(REASONS) reason!: Reason;
  @Timestamp() requestedAt!: string;
}

@ApiTags('payments')
@Controller('v1/refunds')
export class RefundsController {
  constructor(private readonly charges: Charges) {}

  @Get()
  @Roles(...STAFF)
  @Answers('List the refunds that Redress made, newest first', pageOf(RefundView))
  async list(@ValidQuery(RefundsQuery) { orderId, ...page }: RefundsQuery): Promise<Page<RefundView>> {
    const { items, next } = await this.charges.list(refundsOf(orderId), page);
    const entries = items.flatMap(({ state, item }) => state.entries.get(item) ?? []);
    return {
      items: entries.map(({ refund, caseId, reason, requestedAt }) => ({
        ...refund,
        caseId,
        reason,
        requestedAt,
      })),
      next,
    };
  }
}
