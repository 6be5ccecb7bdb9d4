import { Injectable } from '@nestjs/common';
import { Runtime, Worker } from '@redress/event-store';
import { ManagersOrders } from '@redress/platform';
import type { PolicyEvent } from '../events';
import { orderErasure, type Erasure } from './erasure';
import { Erasures } from './erasures.store';

/** Repeats each order to erase. Policy hears none of its own events, so this destroys its key too. */
@Injectable()
export class ErasuresWorker extends Worker<Erasure, PolicyEvent> {
  constructor(
    runtime: Runtime<PolicyEvent>,
    private readonly erasures: Erasures,
    private readonly orders: ManagersOrders,
  ) {
    super(runtime, erasures);
  }

  protected async work({ customerId, unrepeated }: Erasure, now: string): Promise<void> {
    if (!unrepeated) return;
    await this.orders.erase(customerId, { by: unrepeated.by, at: now });
    await this.erasures.proceed(customerId, () => orderErasure(unrepeated.by, now));
  }
}
