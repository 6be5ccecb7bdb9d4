import {
  BadFile,
  recordFrom,
  shopifyOrder,
  textAt,
  type Assumptions,
  type ShopRecord,
} from '@redress/shop-records';
import { isObject } from 'class-validator';
import { momentOf } from '@redress/contracts';
import { findHeader } from './files/csv';
import { entriesOf, type JsonEntry } from './files/json';
import type { TextFile } from './files/text';
import { isJsonLines, jsonLines } from './json-lines';
import { lookalikeCsv, lookalikeJson } from './lookalikes';
import { shopifyCsv } from './shopify/csv';
import { COLUMNS } from './shopify/sheet';
import { stripeCharge } from './stripe';
import { StripePages } from './stripe-pages';
import { tauCustomer, tauOrder, tauProduct } from './tau-retail';

const NOT_RECOGNISED =
  "its format is not recognised. Redress reads Shopify orders (the CSV export, or the REST API's JSON), Stripe charges (JSON), its own JSON Lines, and tau retail.";

export function recordsIn(file: TextFile, assumptions: Assumptions): AsyncIterable<ShopRecord> {
  const { head } = file;
  if (head.trim() === '') throw new BadFile('it is empty.');
  if (isJsonLines(head)) return jsonLines(file);
  if (/^\s*(\{|\[\s*[{\]])/.test(head)) return jsonRecords(file, assumptions);
  const header = findHeader(head, COLUMNS);
  if (header) return shopifyCsv(file, header, assumptions);
  throw new BadFile(lookalikeCsv(head) ?? NOT_RECOGNISED);
}

async function* jsonRecords(file: TextFile, assumptions: Assumptions): AsyncGenerator<ShopRecord> {
  let count = 0;
  let isRecognised = false;
  let lookalike: string | undefined;
  const pages = new StripePages();
  for await (const entry of entriesOf(file, ['orders', 'users', 'products', 'data'])) {
    pages.notice(entry);
    const place = `record ${count + 1}`;
    const record = recordOf(entry, place, assumptions);
    isRecognised ||= record !== undefined || isEmptiedList(entry);
    if (!isRecognised) lookalike ??= lookalikeJson(entry);
    if (record === undefined && typeof entry.key !== 'number') continue;
    if (!isRecognised) break;
    count += 1;
    const cause = 'it is neither a Shopify order nor a Stripe charge';
    yield record ?? { place, noun: '', id: textAt(entry.value, 'id') ?? '', kind: 'bad', cause };
  }
  const warnings = pages.atEnd();
  if (!isRecognised) throw new BadFile(lookalike ?? NOT_RECOGNISED);
  yield* warnings;
}

const isEmptiedList = ({ key, value }: JsonEntry): boolean =>
  key === undefined &&
  isObject(value) &&
  (Array.isArray(Reflect.get(value, 'orders')) || textAt(value, 'object') === 'list');

function recordOf(
  { under, key, value }: JsonEntry,
  place: string,
  assumptions: Assumptions,
): ShopRecord | undefined {
  if (typeof key === 'string' && under === 'users')
    return recordFrom({ noun: 'customer', id: key }, () => tauCustomer(key, value));
  if (typeof key === 'string' && under === 'products')
    return recordFrom({ noun: 'product', id: key }, () => tauProduct(key, value));
  if (typeof key === 'string' && under === 'orders')
    return recordFrom({ noun: 'order', id: key }, () =>
      tauOrder(key, value, assumptions.assumeDelivered && momentOf(assumptions.assumeDelivered)),
    );
  if (!isObject(value)) return undefined;
  if (textAt(value, 'object') === 'charge')
    return recordFrom({ place, noun: 'charge', id: textAt(value, 'id') ?? '' }, () => stripeCharge(value));
  const order = 'order' in value && isObject(value.order) ? value.order : value;
  if (under !== 'orders' && !('financial_status' in order || 'total_price' in order)) return undefined;
  return recordFrom({ place, noun: 'order', id: textAt(order, 'name') ?? '' }, () =>
    shopifyOrder(order, assumptions),
  );
}
