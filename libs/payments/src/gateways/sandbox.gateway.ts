import { derivedId, type Refund } from '@redress/contracts';
import type { Storage, Tables } from '@redress/event-store';
import type { Kysely } from 'kysely';
import type { Gateway, GatewayRefund, GatewayTerms, Outcome } from './gateway';

/** Like a gateway's test card: the sandbox rejects refunds of a payment whose id ends in this. */
const DECLINED_SUFFIX = '_declined';

type Ledger = Record<'sandbox_refunds', { refund_id: string; payment_id: string; amount: string }>;

/** A local ledger that moves no real money. */
export class SandboxGateway implements Gateway {
  private constructor(
    private readonly db: Kysely<Tables & Ledger>,
    readonly terms: GatewayTerms,
  ) {}

  static async open(storage: Storage, settlementTime: string): Promise<SandboxGateway> {
    const db = storage.tables.withTables<Ledger>();
    await db.schema
      .createTable('sandbox_refunds')
      .ifNotExists()
      .addColumn('payment_id', 'text')
      .addColumn('refund_id', 'text')
      .addColumn('amount', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('one_sandbox_refund_each', ['payment_id', 'refund_id'])
      .execute();
    return new SandboxGateway(db, { settlementTime, sandbox: true });
  }

  async refundsOf(paymentId: string): Promise<GatewayRefund[]> {
    const rows = await this.db
      .selectFrom('sandbox_refunds')
      .selectAll()
      .where('payment_id', '=', paymentId)
      .execute();
    return rows.map((row) => booked(row.refund_id, Number(row.amount)));
  }

  async refund({ id, paymentId, amount }: Refund): Promise<Outcome> {
    if (paymentId.endsWith(DECLINED_SUFFIX)) return { kind: 'rejected', cause: 'sandbox_declined' };
    await this.db
      .insertInto('sandbox_refunds')
      .values({ payment_id: paymentId, refund_id: id, amount: String(amount) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return { kind: 'answered', refund: booked(id, amount) };
  }
}

function booked(refundId: string, amount: number): GatewayRefund {
  return { id: derivedId('re_sandbox', refundId), refundId, amount, status: 'succeeded' };
}
