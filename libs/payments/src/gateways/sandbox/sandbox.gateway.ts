import { derivedId, GATEWAYS, inUtc, type Refund } from '@redress/contracts';
import type { Clock, Storage, Tables } from '@redress/event-store';
import type { Kysely } from 'kysely';
import type {
  Gateway,
  GatewayRefund,
  GatewayTerms,
  GatewayResult,
  Period,
  Reading,
  Whereabouts,
} from '../gateway';
import { openGatewayTables, type BookEntry, type GatewayTables } from '../gateway.migrations';

/** Like a gateway's test card: the sandbox rejects refunds of a payment whose id ends in this. */
const DECLINED_SUFFIX = '_declined';
/** The sandbox books the refund of this one, then fails to say so. */
const REPLY_LOST_SUFFIX = '_reply_lost';

/** A local ledger that moves no real money. */
export class SandboxGateway implements Gateway {
  readonly name = 'sandbox';
  readonly resendWithinMs = Infinity;

  private constructor(
    private readonly db: Kysely<Tables & GatewayTables>,
    private readonly clock: Clock,
    readonly terms: GatewayTerms,
  ) {}

  static async open(storage: Storage, clock: Clock, settlementTime: string): Promise<SandboxGateway> {
    const db = await openGatewayTables(storage);
    return new SandboxGateway(db, clock, { settlementTime, sandbox: true });
  }

  /** The sandbox stands in for the others, so a copy of a shop pays by hand just what the shop would. */
  holds({ gateway = 'sandbox' }: Whereabouts): boolean {
    return GATEWAYS.some((name) => name === gateway);
  }

  async read(paymentId: string): Promise<Reading> {
    const rows = await this.db
      .selectFrom('sandbox_books')
      .selectAll()
      .where('payment_id', '=', paymentId)
      .orderBy('created_at')
      .execute();
    return { refunds: rows.map(booked), disputed: false };
  }

  async *refundsIn({ from, to }: Period): AsyncIterable<GatewayRefund> {
    const rows = await this.db
      .selectFrom('sandbox_books')
      .selectAll()
      .where('created_at', '>=', inUtc(from))
      .where('created_at', '<', inUtc(to))
      .execute();
    yield* rows.map(booked);
  }

  async refund({ id, paymentId, amount, currency }: Refund): Promise<GatewayResult> {
    if (paymentId.endsWith(DECLINED_SUFFIX)) return { kind: 'rejected', cause: 'sandbox_declined' };
    const row = {
      payment_id: paymentId,
      refund_id: id,
      amount: String(amount),
      currency,
      created_at: this.clock.now(),
    };
    await this.db
      .insertInto('sandbox_books')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return paymentId.endsWith(REPLY_LOST_SUFFIX)
      ? { kind: 'unknown' }
      : { kind: 'answered', refund: booked(row) };
  }
}

function booked({ refund_id, payment_id, amount, currency, created_at }: BookEntry): GatewayRefund {
  return {
    id: derivedId('re_sandbox', refund_id),
    refundId: refund_id,
    paymentIds: [payment_id],
    amount: Number(amount),
    currency,
    createdAt: created_at,
    status: 'succeeded',
  };
}
