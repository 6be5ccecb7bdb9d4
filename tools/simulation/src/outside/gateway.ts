import { HOUR, MINUTE, SECOND, type Refund } from '@redress/contracts';
import type { Gateway, GatewayRefund, GatewayResult, Reading } from '@redress/payments';
import type { Life } from '../cluster/life';
import type { MemoryLog } from '../cluster/memory-log';
import { Outage, type World } from '../world/world';
import { type Books, type Call, type LookUp, shown } from './books';

const TIMEOUT_MS = 15 * SECOND;

/** The unreliable way from Payments to the gateway's books. */
export class GatewayLine {
  private readonly lookUps = new Map<string, LookUp[]>();
  private outage = { until: 0, stopsReads: false };

  constructor(
    private readonly world: World,
    private readonly books: Books,
  ) {}

  gatewayFor(life: Life, log: MemoryLog): Gateway {
    return {
      name: 'stripe',
      terms: { settlementTime: '5 to 10 business days', sandbox: false },
      resendWithinMs: 23 * HOUR,
      holds: () => true,
      read: async (paymentId) => {
        life.fence();
        return this.read(paymentId);
      },
      refund: async (refund) => {
        life.fence();
        const outcome = await this.send(refund, log.events.length);
        life.mayCrash('crash during a gateway call');
        return outcome;
      },
      refundsIn(): AsyncIterable<GatewayRefund> {
        throw new Error('Nobody in the simulation asks for a reconciliation report');
      },
    };
  }

  private get isDown(): boolean {
    return this.world.timeline.ms < this.outage.until;
  }

  private async read(paymentId: string): Promise<Reading> {
    const { world, books } = this;
    await world.pause(5, 300);
    if ((this.isDown && this.outage.stopsReads) || world.strikes('gateway read fails', paymentId))
      throw new Outage('The gateway cannot be reached');
    const lookUp = { at: world.timeline.ms, booked: books.refunds.length };
    const refunds = books.refundsOf(paymentId).map(shown);
    await world.pause(5, 300);
    this.lookUps.set(
      paymentId,
      [lookUp, ...(this.lookUps.get(paymentId) ?? [])].sort((a, b) => b.at - a.at),
    );
    return { refunds, disputed: false };
  }

  private async send(refund: Refund, logLength: number): Promise<GatewayResult> {
    const { world, books } = this;
    const call: Call = { refund, logLength, sentAt: world.timeline.ms, lookUps: new Map(this.lookUps) };
    books.calls.push(call);
    await world.pause(5, 300);
    if (this.isDown || world.strikes('gateway request lost', refund.id)) return this.timeOut();
    if (world.strikes('gateway rate limit', refund.id)) return { kind: 'deferred' };
    if (world.strikes('gateway request arrives after its timeout', refund.id)) {
      world.timeline.after(world.random.duration(TIMEOUT_MS, 2 * MINUTE), () => books.process(call));
      return this.timeOut();
    }
    const outcome = books.process(call);
    await world.pause(5, 300);
    return world.strikes('gateway reply lost', refund.id) ? this.timeOut() : outcome;
  }

  /** A silence may be the start of an outage, and that may outlast the key. */
  private async timeOut(): Promise<GatewayResult> {
    const { world } = this;
    const { random, timeline } = world;
    if (!this.isDown && world.strikes('gateway outage', 'begins')) {
      const lastsMs = random.pick([5 * MINUTE, 22 * HOUR, 26 * HOUR]);
      this.outage = { until: timeline.ms + lastsMs, stopsReads: random.chance(0.6) };
    }
    await timeline.sleep(TIMEOUT_MS);
    return { kind: 'unknown' };
  }
}
