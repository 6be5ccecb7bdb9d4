import { Injectable } from '@nestjs/common';
import type { AboutOrder, Charge, ChargeFacts, OutsideRefund, PaymentsEvent } from '@redress/contracts';
import { Runtime, Streams, type Cause } from '@redress/event-store';
import { chargeStream, chargesOf, viewOf, type ChargeState } from './charge';
import { importCharge, recordCharge } from './record-charge';

const RECENT_CHARGES = 100;

@Injectable()
export class Charges extends Streams<ChargeState, PaymentsEvent> {
  constructor(runtime: Runtime<PaymentsEvent>) {
    super(runtime, chargeStream);
  }

  record(id: string, facts: ChargeFacts, cause: Cause): Promise<ChargeState> {
    return this.decide(id, cause, (charge) => recordCharge(charge, facts));
  }

  import(
    id: string,
    facts: ChargeFacts,
    refunds: readonly OutsideRefund[],
    cause: Cause,
  ): Promise<ChargeState> {
    return this.decide(id, cause, (charge) => importCharge(charge, facts, refunds));
  }

  async find({ customerId, orderId }: AboutOrder): Promise<Charge[]> {
    const { items } = await this.list(chargesOf(customerId, orderId), { limit: RECENT_CHARGES });
    return items
      .map(({ state }) => viewOf(state))
      .filter((charge): charge is Charge => charge?.customerId === customerId);
  }
}
