// What can be told of a record by itself, before any part of it is stored.
import {
  InvalidInput,
  OrderFacts,
  ProductFacts,
  Profile,
  StatedCharge,
  formatMoney,
  isId,
  parse,
  totalOf,
} from '@redress/contracts';
import { contradictionsIn, repeatedSkusIn } from '@redress/orders';
import { BadRecord, asBad, type PaymentRecord, type ShopRecord } from '@redress/shop-records';

export async function* checkedRecords(records: AsyncIterable<ShopRecord>): AsyncGenerator<ShopRecord> {
  for await (const record of records) yield checkedOrBad(record);
}

function checkedOrBad(record: ShopRecord): ShopRecord {
  try {
    return checked(record);
  } catch (error) {
    return asBad(record, error);
  }
}

function checked(record: ShopRecord): ShopRecord {
  if (record.kind === 'bad' || record.kind === 'skipped' || record.kind === 'warning') return record;
  if (!isId(record.id)) throw new BadRecord('its id must be text of 1 to 200 printable characters');
  switch (record.kind) {
    case 'customer':
      return { ...record, profile: parse(Profile, record.profile) };
    case 'product': {
      const product = parse(ProductFacts, record.product);
      const repeats = repeatedSkusIn(product);
      if (repeats.length > 0) throw new InvalidInput(repeats);
      return { ...record, product };
    }
    case 'payment':
      return { ...record, ...checkedPayment(record) };
    case 'order': {
      const facts = parse(OrderFacts, record.facts);
      const contradictions = contradictionsIn(facts);
      if (contradictions.length > 0) throw new InvalidInput(contradictions);
      const profile = record.profile && parse(Profile, record.profile);
      return { ...record, facts, profile, payments: record.payments.map(checkedPayment) };
    }
    // A contact was checked as it was read, and a charge is once it has a customer.
    case 'contact':
    case 'charge':
      return record;
  }
}

export function checkedPayment({ id, stated: unchecked }: PaymentRecord): PaymentRecord {
  const stated = parse(StatedCharge, unchecked);
  const { currency, refunds = [], refunded = 0 } = stated;
  const amount = Math.max(totalOf(refunds), refunded);
  if (amount <= stated.amount) return { id, stated };
  throw new BadRecord(
    `${formatMoney({ amount, currency })} is refunded, which is more than the payment of ${formatMoney(stated)}`,
  );
}
