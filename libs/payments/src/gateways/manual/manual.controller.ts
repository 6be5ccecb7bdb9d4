import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ManualPayment, ManualRefund, PageQuery, pageOf } from '@redress/api';
import type { Cause, Page } from '@redress/event-store';
import {
  JsonResponse,
  PathId,
  PostCause,
  Problem,
  Roles,
  STAFF,
  ValidBody,
  ValidQuery,
} from '@redress/platform';
import type { ChargeState } from '../../charges/charge';
import { TO_PAY_BY_HAND, escalatedAs } from '../../charges/charge-lists';
import { Charges } from '../../charges/charges.store';
import { GatewayConfig } from '../gateway.config';
import { confirmPaid } from './by-hand';
import { manualViewOf } from './manual-view';

@ApiTags('payments')
@Controller('v1/refunds/manual')
export class ManualRefundsController {
  constructor(
    private readonly charges: Charges,
    private readonly config: GatewayConfig,
  ) {}

  @Get()
  @Roles(...STAFF)
  @JsonResponse('List the refunds that wait for staff to pay them, oldest first', pageOf(ManualRefund))
  list(@ValidQuery(PageQuery) page: PageQuery): Promise<Page<ManualRefund>> {
    return this.charges.pageOfViews(TO_PAY_BY_HAND, { ...page, oldestFirst: true }, (charge, refundId) => {
      // The list trails the log, and a refund that has been paid must not be shown as one to pay.
      const view = manualViewOf(charge, refundId);
      return view?.status === 'requested' ? view : undefined;
    });
  }

  @Get(':id')
  @Roles(...STAFF)
  @JsonResponse('Read a refund that was given to staff to pay', ManualRefund)
  async get(@PathId() id: string): Promise<ManualRefund | undefined> {
    return manualViewOf(await this.chargeOf(id), id);
  }

  @Post(':id/confirm-paid')
  @Roles('operator', 'manager')
  @JsonResponse('Record that the refund has been paid by hand, which sends the receipt', ManualRefund)
  async confirmPaid(
    @PathId() id: string,
    @ValidBody(ManualPayment, { exact: true }) { reference }: ManualPayment,
    @PostCause() cause: Cause,
  ): Promise<ManualRefund | undefined> {
    const charge = await this.charges.decide((await this.chargeOf(id)).id, cause, (before) =>
      confirmPaid(before, id, reference.trim(), this.config.settlementTime),
    );
    return manualViewOf(charge, id);
  }

  private async chargeOf(refundId: string): Promise<ChargeState> {
    const charge = (await this.charges.listOrFail(escalatedAs(refundId))).items[0]?.state;
    if (charge && manualViewOf(charge, refundId)) return charge;
    throw new Problem(404, 'refund_not_found', `There is no refund ${refundId} for staff to pay.`);
  }
}
