import { Controller } from '@nestjs/common';
import {
  LIST_CHARGES,
  PAYMENT_CAPTURED,
  type AboutOrder,
  type ChargeList,
  type PaymentCaptured,
} from '@redress/contracts';
import { OnInbound, OnRequest, type Inbound } from '@redress/messaging';
import { Charges } from './charges.store';

@Controller()
export class ChargesConsumer {
  constructor(private readonly charges: Charges) {}

  @OnInbound(PAYMENT_CAPTURED)
  async captured({ data: { id, ...facts }, cause }: Inbound<PaymentCaptured>): Promise<void> {
    await this.charges.record(id, facts, cause);
  }

  @OnRequest(LIST_CHARGES)
  async list(query: AboutOrder): Promise<ChargeList> {
    return { charges: await this.charges.find(query) };
  }
}
