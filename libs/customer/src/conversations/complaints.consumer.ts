import { Controller } from '@nestjs/common';
import { COMPLAINT_SUBMITTED, type ComplaintSubmitted } from '@redress/contracts';
import { OnInbound, type Inbound } from '@redress/messaging';
import { Cases } from '../cases/cases.store';

@Controller()
export class ComplaintsConsumer {
  constructor(private readonly cases: Cases) {}

  @OnInbound(COMPLAINT_SUBMITTED)
  async submitted({
    data: { customerId, ...complaint },
    origin,
    cause,
  }: Inbound<ComplaintSubmitted>): Promise<void> {
    await this.cases.open(customerId, complaint, cause, origin);
  }
}
