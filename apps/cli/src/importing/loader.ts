import type { INestApplicationContext } from '@nestjs/common';
import {
  ChargeFacts,
  InvalidInput,
  OrderFacts,
  OutsideRefund,
  Profile,
  parse,
  totalOf,
} from '@redress/contracts';
import { Customers } from '@redress/customer';
import { Orders } from '@redress/orders';
import { Charges } from '@redress/payments';
import { badRecord, type OrderRecord, type ShopRecord } from './records';

/** Records stored together share a commit. */
const BATCH_SIZE = 100;
const CAUSE = { actor: 'redress:import' };

/** Answers with the records, where a bad one stands in for each that was refused. */
export async function load(app: INestApplicationContext, records: ShopRecord[]): Promise<ShopRecord[]> {
  const outcomes: ShopRecord[] = [];
  for (let start = 0; start < records.length; start += BATCH_SIZE) {
    const batch = records.slice(start, start + BATCH_SIZE);
    outcomes.push(...(await Promise.all(batch.map((record) => store(app, record)))));
  }
  return outcomes;
}

async function store(app: INestApplicationContext, record: ShopRecord): Promise<ShopRecord> {
  if (record.kind === 'bad') return record;
  try {
    if (record.kind === 'order') await storeOrder(app, record);
    else await app.get(Customers).recordProfile(record.id, parse(Profile, record.profile), CAUSE);
    return record;
  } catch (error) {
    return badRecord(record.kind, record.id, error);
  }
}

async function storeOrder(app: INestApplicationContext, order: OrderRecord): Promise<void> {
  const charges = order.charges.map(({ id, facts, refunds }) => ({
    id,
    facts: parse(ChargeFacts, facts),
    refunds: refunds.map((refund) => parse(OutsideRefund, refund)),
  }));
  // Checked first, so that no part of a bad record is stored.
  for (const { id, facts, refunds } of charges) {
    if (totalOf(refunds) > facts.amount) {
      throw new InvalidInput([{ field: 'refunds', message: `must not exceed payment ${id}` }]);
    }
  }
  await app.get(Orders).record(order.id, parse(OrderFacts, order.facts), CAUSE);
  for (const { id, facts, refunds } of charges) await app.get(Charges).import(id, facts, refunds, CAUSE);
}
