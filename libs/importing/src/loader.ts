import { Refused, totalOf, type Payment } from '@redress/contracts';
import { allEnded } from '@redress/event-store';
import { isStruckOff } from '@redress/payments';
import {
  BadRecord,
  asBad,
  isPlaceholder,
  sandboxPaymentOf,
  type Caveat,
  type OrderRecord,
  type PaymentRecord,
  type ShopRecord,
} from '@redress/shop-records';
import { matchCharge, withOrderByReference } from './charge-matching';
import { checkedPayment } from './checks';
import { matchOrderPayments, type Match } from './matching';
import { retirePlaceholders } from './placeholders';
import type { Effect, Target } from './targets/target';

/** What storing one record did. An order can bring its customer and its payments. */
export interface Stored {
  noun: 'customer' | 'contact' | 'product' | 'order' | 'payment';
  effect: Effect;
  /** The refunds that it was stated with. A sum that lists none counts as one. */
  refunds?: number;
  caveat?: Caveat;
  /** The order that a charge was tied to. */
  orderId?: string;
}

export interface RecordResult {
  record: ShopRecord;
  stored: Stored[];
}

/** Stores checked records a batch at a time. Of those that are done it keeps only the ids. */
export class Loader {
  private readonly seen = new Set<string>();
  private readonly ordersWithPlaceholders = new Set<string>();

  constructor(private readonly target: Target) {}

  async *load(records: AsyncIterable<ShopRecord>): AsyncGenerator<RecordResult[]> {
    const { width } = this.target;
    const batch: ShopRecord[] = [];
    const flush = (): Promise<RecordResult[]> =>
      this.finish(batch.splice(0).map((record) => this.attempt(record)));
    try {
      for await (const record of records) {
        if (batch.push(record) === width) yield await flush();
      }
    } finally {
      // Also when the file breaks off: what came before the break is sound.
      yield await flush();
      // Last, because an order's charges may be anywhere in the file.
      const orderIds = [...this.ordersWithPlaceholders];
      while (orderIds.length > 0)
        yield (
          await this.finish(orderIds.splice(0, width).map((id) => this.retirePlaceholdersOf(id)))
        ).flat();
    }
  }

  /** Nothing is left under way when a failure closes the storage. */
  private async finish<T>(work: Promise<T>[]): Promise<T[]> {
    const results = await allEnded(work);
    await this.target.afterBatch?.();
    return results;
  }

  private async attempt(record: ShopRecord): Promise<RecordResult> {
    const stored: Stored[] = [];
    try {
      await this.store(record, stored);
      return { record, stored };
    } catch (error) {
      return { record: asBad(record, error), stored };
    }
  }

  private async store(record: ShopRecord, stored: Stored[]): Promise<unknown> {
    if (record.kind === 'bad' || record.kind === 'skipped' || record.kind === 'warning') return;
    const { target } = this;
    const { id, kind } = record;
    // If the later one won, each import of the file would change the record twice.
    if (!this.isFirst(kind, kind === 'contact' ? `${record.customerId}\n${id}` : id))
      throw new BadRecord('it is in the file twice, and only the first was read');
    switch (kind) {
      case 'customer':
        return stored.push({ noun: kind, effect: await target.putCustomer(id, record.profile) });
      case 'contact':
        return stored.push({
          noun: kind,
          effect: await target.putContact(record.customerId, id, record.contact),
        });
      case 'product':
        return stored.push({ noun: kind, effect: await target.putProduct(id, record.product) });
      case 'order':
        return this.storeOrder(id, record, stored);
      case 'payment':
        await this.paymentsOf(record.stated.orderId);
        return stored.push(await this.storePayment(record));
      case 'charge': {
        const charge = await withOrderByReference(target, record);
        const { payment, caveat } = await matchCharge(target, id, charge, (orderId) =>
          this.paymentsOf(orderId),
        );
        const { orderId } = payment.stated;
        return stored.push({ ...(await this.storePayment(checkedPayment(payment))), caveat, orderId });
      }
    }
  }

  private async storeOrder(id: string, order: OrderRecord, stored: Stored[]): Promise<void> {
    const { facts, payments, lacksPaymentId } = order;
    // A customer's orders may spell the name differently. The first holds, which in an export is the newest.
    const profile = order.profile && this.isFirst('customer', facts.customerId) ? order.profile : undefined;
    const ofOrder = payments.length > 0 || lacksPaymentId ? await this.paymentsOf(id) : [];
    const matches = await matchOrderPayments(this.target, id, payments, ofOrder);
    stored.push({
      noun: 'order',
      effect: await this.putOrder(id, order),
      caveat: caveatOn(id, order, ofOrder),
    });
    if (profile)
      stored.push({ noun: 'customer', effect: await this.target.putCustomer(facts.customerId, profile) });
    await this.storeMatches(matches, stored);
  }

  private async putOrder(id: string, { facts, isExport = false }: OrderRecord): Promise<Effect> {
    try {
      return await this.target.putOrder(id, facts, isExport);
    } catch (error) {
      // An export has no customer ids: they are made from the addresses.
      if (!(isExport && error instanceof Refused && error.code === 'order_owner_changed')) throw error;
      throw new BadRecord(
        'its email address is not that of the customer whom it was imported for, and an order cannot change its customer. It stays as it was. To update it, put the earlier address in the file',
      );
    }
  }

  private async storeMatches(matches: readonly Match[], stored: Stored[]): Promise<void> {
    for (const match of matches)
      if (!(match instanceof BadRecord)) stored.push(await this.storePayment(match));
    const disagreement = matches.find((match) => match instanceof BadRecord);
    if (disagreement) throw disagreement;
  }

  private async storePayment({ id, stated }: PaymentRecord): Promise<Stored> {
    const { refunds = [], refunded = 0 } = stated;
    const effect = await this.target.putPayment(id, stated);
    return { noun: 'payment', effect, refunds: refunds.length + (refunded > totalOf(refunds) ? 1 : 0) };
  }

  /** The order's payments that are not struck off. It notes an order with a placeholder, for the end of the file. */
  private async paymentsOf(orderId?: string): Promise<Payment[]> {
    if (orderId === undefined) return [];
    const payments = (await this.target.paymentsOf(orderId)).filter((payment) => !isStruckOff(payment));
    if (payments.some(({ id }) => isPlaceholder(id, orderId))) this.ordersWithPlaceholders.add(orderId);
    return payments;
  }

  /** The file's own payments are counted already, so only a failure is a result. */
  private async retirePlaceholdersOf(id: string): Promise<RecordResult[]> {
    try {
      await this.storeMatches(retirePlaceholders(id, await this.paymentsOf(id)), []);
      return [];
    } catch (error) {
      return [{ record: asBad({ noun: 'order', id }, error), stored: [] }];
    }
  }

  private isFirst(kind: string, id: string): boolean {
    const { size } = this.seen;
    return this.seen.add(`${kind} ${id}`).size > size;
  }
}

/** What the file lacks, an earlier import may have brought. */
function caveatOn(id: string, order: OrderRecord, ofOrder: readonly Payment[]): Caveat | undefined {
  const isByHand = order.payments.some(({ stated }) => stated.gateway !== undefined);
  if (!order.lacksPaymentId) return isByHand ? 'by hand' : undefined;
  if (ofOrder.some((payment) => !isPlaceholder(payment.id, id))) return undefined;
  const hasSandbox = [...order.payments, ...ofOrder].some((payment) => payment.id === sandboxPaymentOf(id));
  if (hasSandbox) return 'sandbox';
  return isByHand ? 'by hand' : 'unnamed';
}
