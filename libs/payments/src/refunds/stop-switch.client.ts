import { Injectable } from '@nestjs/common';
import { GET_RULEBOOK, SECOND, Wait, holdsPayments } from '@redress/contracts';
import { Rollbacks, Runtime } from '@redress/event-store';
import { Requests } from '@redress/messaging';

const STOP_REMEMBERED_MS = SECOND;

@Injectable()
export class StopSwitch {
  private remembered?: Wait;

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
    this.remembered = stopped ? new Wait(this.runtime.clock.now(), STOP_REMEMBERED_MS) : undefined;
    return stopped;
  }

  /** A check for refunds that are already held. They share a recent answer, so that thousands do not each ask. */
  async isStillOn(customerId: string): Promise<boolean> {
    return this.remembered?.isOver(this.runtime.clock.now()) === false || this.isOn(customerId);
  }
}
