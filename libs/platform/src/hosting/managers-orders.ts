// Policy records these orders of a manager's, and every service carries them out on what it keeps.
import { Controller, Injectable } from '@nestjs/common';
import { inUtc, isAfter, type AccessRevoked, type ErasureOrdered } from '@redress/contracts';
import { Runtime } from '@redress/event-store';
import { OnEvent, type Message } from '@redress/messaging';

@Injectable()
export class ManagersOrders {
  constructor(private readonly runtime: Runtime) {}

  /** An order that comes again spares a key that was made after it was carried out. */
  async erase(customerId: string, { by, at }: ErasureOrdered): Promise<void> {
    const { keyring, storage, logger } = this.runtime;
    const done = await keyring.erasuresOf(customerId);
    if (done.some((erasure) => !isAfter(at, erasure.at))) return;
    // Only a destroyed key puts an erasure on record, so a service that has none makes one.
    await keyring.seal(customerId, null);
    await keyring.erase(customerId, { by, at });
    try {
      await storage.scrubKeys?.();
    } catch (error) {
      logger.error(
        { err: error, customerId },
        'an erased key is still in its file. Run `redress erase` for the customer',
      );
    }
  }

  async revoke({ sub, at }: AccessRevoked): Promise<void> {
    await this.runtime.storage.tables
      .insertInto('revocations')
      .values({ sub: sub.toLowerCase(), revoked_at: inUtc(at) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

@Controller()
export class ManagersOrdersConsumer {
  constructor(private readonly orders: ManagersOrders) {}

  @OnEvent('policy', 'ErasureOrdered')
  erase({ customerId, data }: Message<ErasureOrdered>): Promise<void> {
    return this.orders.erase(customerId, data);
  }

  @OnEvent('policy', 'AccessRevoked')
  revoke({ data }: Message<AccessRevoked>): Promise<void> {
    return this.orders.revoke(data);
  }
}
