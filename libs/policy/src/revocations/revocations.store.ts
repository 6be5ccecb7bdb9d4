import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Runtime, Streams } from '@redress/event-store';
import { ManagersOrders } from '@redress/platform';
import type { PolicyEvent } from '../events';
import { REVOCATIONS, revocationStream, type StaffAccess } from './revocation';

@Injectable()
export class Revocations extends Streams<StaffAccess, PolicyEvent> implements OnApplicationBootstrap {
  constructor(
    runtime: Runtime<PolicyEvent>,
    private readonly orders: ManagersOrders,
  ) {
    super(runtime, revocationStream);
  }

  /** Tokens are checked against a table, which a crash or a lost file can leave behind the log. */
  async onApplicationBootstrap(): Promise<void> {
    let cursor: string | undefined;
    do {
      const { items, next } = await this.list(REVOCATIONS, { cursor });
      for (const { state } of items) if (state.newest) await this.orders.revoke(state.newest);
      cursor = next ?? undefined;
    } while (cursor !== undefined);
  }
}
