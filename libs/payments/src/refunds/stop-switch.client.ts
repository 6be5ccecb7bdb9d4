import { Injectable } from '@nestjs/common';
import { GET_RULEBOOK, SECOND, holdsPayments, isAfter, plus } from '@redress/contracts';
import { Rollbacks, Runtime } from '@redress/event-store';
import { Requests } from '@redress/messaging';

const STOP_REMEMBERED_MS = SECOND;

@Injectable()
export class StopSwitch {
  private stoppedUntil?: string;

  constructor(
    private readonly runtime: Runtime,
    private readonly requests: Requests,
    private readonly rollbacks: Rollbacks,
  ) {}

  /** Throws when Policy does not answer. */
  async isOn(customerId: string): Promise<boolean> {
    const paymentsRollback = await this.rollbacks.latest();
    const { rulebook } = await this.requests.ask(GET_RULEBOOK, { customerId, paymentsRollback });
    const stopped = holdsPayments(rulebook);
    this.stoppedUntil = stopped ? plus(this.runtime.clock.now(), STOP_REMEMBERED_MS) : undefined;
    return stopped;
  }

  /** For refunds that are already held. They share a recent answer, so that thousands do not each ask. */
  async isStillOn(customerId: string): Promise<boolean> {
    const now = this.runtime.clock.now();
    return isAfter(this.stoppedUntil ?? now, now) || this.isOn(customerId);
  }
}
