import {
  InvalidInput,
  OrderFacts,
  Profile,
  StatedCharge,
  formatMoney,
  isId,
  parse,
  totalOf,
} from '@redress/contracts';
import { contradictionsIn } from '@redress/orders';
import { standInsOf } from './ids';
import { matchCharge, matchOrderPayments } from './matching';
import { BadRecord, causeOf, type OrderRecord, type PaymentRecord, type ShopRecord } from './records';
import type { Effect, Target } from './targets/target';

/** What storing one record did. An order can bring its customer and its payments. */
export interface Stored {
  noun: 'customer' | 'contact' | 'order' | 'payment';
  effect: Effect;
  /** The refunds that it was stated with. A sum that lists none counts as one. */
  refunds?: number;
}

export interface Outcome {
  record: ShopRecord;
  stored: Stored[];
}

/** Stores records a batch at a time. Of those that are done it keeps only the ids. */
export class Loader {
  private readonly seen = new Set<string>();

  constructor(private readonly target: Target) {}

  async *load(records: AsyncIterable<ShopRecord>): AsyncGenerator<Outcome[]> {
    const batch: ShopRecord[] = [];
    const flush = async (): Promise<Outcome[]> => {
      const outcomes = await settled(batch.splice(0).map((record) => this.attempt(record)));
      await this.target.afterBatch?.();
      return outcomes;
    };
    try {
      for await (const record of records) {
        if (batch.push(record) === this.target.width) yield await flush();
      }
    } finally {
      // Also when the file breaks off: what came before the break is sound.
      yield await flush();
    }
  }

  private async attempt(record: ShopRecord): Promise<Outcome> {
    try {
      return { record, stored: await this.store(record) };
    } catch (error) {
      const { place, noun, id } = record;
      return { record: { place, noun, id, kind: 'bad', cause: causeOf(error) }, stored: [] };
    }
  }

  private async store(record: ShopRecord): Promise<Stored[]> {
    if (record.kind === 'bad' || record.kind === 'skipped') return [];
    const { id, kind } = record;
    if (!isId(id)) throw new BadRecord('its id must be text of 1 to 200 printable characters');
    // If the later one won, each import of the file would change the record twice.
    if (!this.isFirst(kind, kind === 'contact' ? `${record.customerId}\n${id}` : id))
      throw new BadRecord('it is in the file twice, and only the first was read');
    switch (kind) {
      case 'customer':
        return [{ noun: kind, effect: await this.target.putCustomer(id, parse(Profile, record.profile)) }];
      case 'contact':
        return [{ noun: kind, effect: await this.target.putContact(record.customerId, id, record.contact) }];
      case 'order':
        return this.storeOrder(id, record);
      case 'payment':
        return this.storePayments([checked({ id, stated: record.stated })]);
      case 'charge':
        return this.storePayments((await matchCharge(this.target, id, record)).map(checked));
    }
  }

  /** Everything is checked first, so that no part of a record that does not add up is stored. */
  private async storeOrder(id: string, order: OrderRecord): Promise<Stored[]> {
    const facts = parse(OrderFacts, order.facts);
    const contradictions = contradictionsIn(facts);
    if (contradictions.length > 0) throw new InvalidInput(contradictions);
    const stated = order.payments.map(checked);
    // A customer's orders may spell the name differently. The first holds, which in an export is the newest.
    const isKnown = this.seen.has(`customer ${facts.customerId}`);
    const profile = order.profile && !isKnown ? parse(Profile, order.profile) : undefined;
    if (profile) this.isFirst('customer', facts.customerId);

    const payments = await matchOrderPayments(this.target, id, stated);
    const stored: Stored[] = [{ noun: 'order', effect: await this.target.putOrder(id, facts) }];
    if (profile)
      stored.push({ noun: 'customer', effect: await this.target.putCustomer(facts.customerId, profile) });
    return [...stored, ...(await this.storePayments(payments))];
  }

  private async storePayments(payments: readonly PaymentRecord[]): Promise<Stored[]> {
    const stored: Stored[] = [];
    for (const { id, stated } of payments) {
      const { refunds = [], refunded = 0 } = stated;
      const effect = await this.target.putPayment(id, stated);
      const isStruckOff = stated.amount === 0 && standInsOf(stated.orderId ?? '').includes(id);
      if (isStruckOff) continue;
      stored.push({
        noun: 'payment',
        effect,
        refunds: refunds.length + (refunded > totalOf(refunds) ? 1 : 0),
      });
    }
    return stored;
  }

  private isFirst(kind: string, id: string): boolean {
    const { size } = this.seen;
    return this.seen.add(`${kind} ${id}`).size > size;
  }
}

function checked({ id, stated: unchecked }: PaymentRecord): PaymentRecord {
  const stated = parse(StatedCharge, unchecked);
  const { currency, refunds = [], refunded = 0 } = stated;
  const amount = Math.max(totalOf(refunds), refunded);
  if (amount <= stated.amount) return { id, stated };
  throw new BadRecord(
    `${formatMoney({ amount, currency })} is refunded, which is more than the payment of ${formatMoney(stated)}`,
  );
}

/** Nothing is left under way when a failure closes the storage. */
async function settled<T>(work: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
