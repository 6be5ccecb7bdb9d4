import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { itemsOfPages } from '@redress/api';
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
    for await (const { state } of itemsOfPages((cursor) => this.list(REVOCATIONS, { cursor })))
      if (state.newest) await this.orders.revoke(state.newest);
  }
}
