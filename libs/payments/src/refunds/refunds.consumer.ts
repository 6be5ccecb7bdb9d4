import { Controller } from '@nestjs/common';
import type { RefundAuthorized, RefundCheckRequested } from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Charges } from '../charges/charges.store';
import { requestRefund } from './request-refund';

@Controller()
export class RefundsConsumer {
  constructor(private readonly charges: Charges) {}

  @OnEvent('policy', 'RefundAuthorized')
  async authorized({ customerId, data, cause }: Message<RefundAuthorized>): Promise<void> {
    for (const part of data.quote.refunds) {
      await this.charges.decide(part.paymentId, cause, (charge) =>
        requestRefund(charge, customerId, data, part),
      );
    }
  }

  @OnEvent('agent', 'RefundCheckRequested')
  async checkRequested({ customerId, data, cause }: Message<RefundCheckRequested>): Promise<void> {
    await this.charges.decide(data.paymentId, cause, ({ recorded }) =>
      recorded?.capture.customerId === customerId ? [{ type: 'CheckPrompted', data: { by: 'agent' } }] : [],
    );
  }
}
