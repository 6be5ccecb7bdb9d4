import { DAY, HOUR, type Refund, SECOND, totalOf } from '@redress/contracts';
import type { GatewayRefund, GatewayResult } from '@redress/payments';
import type { World } from '../world/world';
import type { ShopCharge } from './shop';

const KEYS_LAST = 24 * HOUR;

/** A request to pay, as it left Payments. */
export interface Call {
  refund: Refund;
  sentAt: number;
  /** How many events Payments had stored by then. */
  logLength: number;
  /** Look-ups by charge: the readings that Payments had been given, newest first. */
  lookUps: ReadonlyMap<string, readonly LookUp[]>;
}

export interface LookUp {
  at: number;
  /** How many refunds the books then held. */
  booked: number;
}

export interface Booking extends GatewayRefund {
  charge: ShopCharge;
  /** The call is absent for a refund from outside. */
  call?: Call;
}

export const isLive = ({ status }: { status: string }): boolean => status !== 'failed';

/** The gateway's own books: what really happened to the money, whatever Redress believes. */
export class Books {
  readonly refunds: Booking[] = [];
  /** Calls that asked for more than their charge had left. They are refused, as Stripe would. */
  readonly overdrafts: Call[] = [];
  readonly calls: Call[] = [];
  private readonly keys = new Map<string, GatewayResult>();
  private readonly listeners: ((booking: Booking) => void)[] = [];

  constructor(
    private readonly world: World,
    private readonly charges: readonly ShopCharge[],
  ) {}

  onChange(listener: (booking: Booking) => void): void {
    this.listeners.push(listener);
  }

  refundsOf(paymentId: string): Booking[] {
    return this.refunds.filter(({ charge }) => charge.id === paymentId);
  }

  leftOn(charge: ShopCharge): number {
    return charge.amount - totalOf(this.refundsOf(charge.id).filter(isLive));
  }

  /** A key that is still remembered gets its first answer again. */
  process(call: Call): GatewayResult {
    const key = call.refund.id;
    let first = this.keys.get(key);
    if (!first) {
      this.keys.set(key, (first = this.pay(call)));
      this.world.timeline.after(KEYS_LAST, () => {
        this.keys.delete(key);
        this.world.note('idempotency key forgotten', key);
      });
    }
    return first;
  }

  book(charge: ShopCharge, amount: number, call?: Call): Booking {
    const { random, timeline } = this.world;
    const booking: Booking = {
      id: `re_${this.refunds.length + 1}`,
      refundId: call?.refund.id,
      paymentIds: [charge.id],
      amount,
      currency: charge.currency,
      createdAt: timeline.now(),
      status: random.chance(0.3) ? 'pending' : 'succeeded',
      charge,
      call,
    };
    this.refunds.push(booking);
    this.world.tell(() => `gateway books ${booking.id}: ${amount} on ${charge.id}, ${booking.status}`);
    this.announce(booking);
    if (this.world.strikes('refund fails late', booking.id))
      this.moveLater(booking, 'failed', random.duration(SECOND, 25 * DAY));
    else if (booking.status === 'pending')
      this.moveLater(booking, 'succeeded', random.duration(SECOND, 5 * DAY));
    return booking;
  }

  private pay(call: Call): GatewayResult {
    const { id, paymentId, amount } = call.refund;
    const charge = this.charges.find((each) => each.id === paymentId);
    if (!charge || amount > this.leftOn(charge)) {
      this.overdrafts.push(call);
      return { kind: 'rejected', cause: 'amount_too_large' };
    }
    if (this.world.strikes('gateway rejects', id)) return { kind: 'rejected', cause: 'card_declined' };
    return { kind: 'answered', refund: shown(this.book(charge, amount, call)) };
  }

  private moveLater(booking: Booking, status: Booking['status'], afterMs: number): void {
    this.world.timeline.after(afterMs, () => {
      booking.status = status;
      this.world.tell(() => `gateway: ${booking.id} has ${status}`);
      this.announce(booking);
    });
  }

  private announce(booking: Booking): void {
    for (const listener of this.listeners) listener(booking);
  }
}

/** A copy, as it stands now. */
export const shown = ({ charge, call, ...refund }: Booking): GatewayRefund => refund;
