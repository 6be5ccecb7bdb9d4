import { Injectable } from '@nestjs/common';
import type { AboutOrder, Charge, Payment, StatedCharge } from '@redress/contracts';
import { Runtime, Streams, type Cause, type EventStore } from '@redress/event-store';
import type { PaymentsEvent } from '../events';
import { chargeStream, type ChargeState } from './charge';
import { chargesOfCustomer, chargesOfOrder, chargesWithReference } from './charge-lists';
import { statementOf, viewOf } from './charge-view';
import { importCharge } from './record-charge';

const RECENT_CHARGES = 100;

@Injectable()
export class Charges extends Streams<ChargeState, PaymentsEvent> {
  private readonly events: EventStore;

  constructor(runtime: Runtime<PaymentsEvent>) {
    super(runtime, chargeStream);
    this.events = runtime.storage.events;
  }

  record(id: string, stated: StatedCharge, cause: Cause): Promise<ChargeState> {
    return this.decide(id, cause, (charge) => importCharge(charge, stated));
  }

  async stated(id: string): Promise<Payment | undefined> {
    return statementOf(await this.load(id));
  }

  statedFor(orderId: string): Promise<Payment[]> {
    return this.statedIn(chargesOfOrder(orderId));
  }

  statedWith(reference: string): Promise<Payment[]> {
    return this.statedIn(chargesWithReference(reference));
  }

  /** Unlike a list, this does not wait for the read model to catch up with the log. */
  async isEmpty(): Promise<boolean> {
    return (await this.events.readAll(undefined, 1)).events.length === 0;
  }

  async find({ customerId, orderId }: AboutOrder): Promise<Charge[]> {
    const list = orderId === undefined ? chargesOfCustomer(customerId) : chargesOfOrder(orderId);
    const { items } = await this.listOrFail(list, { limit: RECENT_CHARGES });
    return items
      .map(({ state }) => viewOf(state))
      .filter((charge): charge is Charge => charge?.customerId === customerId);
  }

  private async statedIn(list: string): Promise<Payment[]> {
    const { items } = await this.listOrFail(list, { limit: RECENT_CHARGES });
    return items.flatMap(({ state }) => statementOf(state) ?? []);
  }
}
