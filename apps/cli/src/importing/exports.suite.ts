import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { openText } from './files/text';
import { recordsIn } from './formats';

export const scratch = mkdtempSync(join(tmpdir(), 'redress-import-'));
let files = 0;

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export function fileWith(contents) {
  const path = join(scratch, `file-${(files += 1)}`);
  writeFileSync(
    path,
    typeof contents === 'string' || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents),
  );
  return path;
}

export const open = async (contents, { encoding = 'utf-8', ...assumptions }: Record<string, unknown> = {}) =>
  recordsIn(await openText(fileWith(contents), encoding), assumptions);

export async function read(contents, options?) {
  const records = [];
  for await (const record of await open(contents, options)) records.push(record);
  return records;
}

/** The first row of an order in Shopify's CSV. */
export const anOrder = (change = {}) => ({
  Name: '#1',
  Email: 'ana@example.com',
  'Financial Status': 'paid',
  'Fulfillment Status': 'fulfilled',
  'Fulfilled at': '2025-03-26 09:00:00 +0100',
  Currency: 'EUR',
  Shipping: '5.00',
  Taxes: '0.00',
  Total: '25.00',
  'Created at': '2025-03-25 10:00:00 +0100',
  'Lineitem quantity': '1',
  'Lineitem name': 'Teapot',
  'Lineitem price': '20.00',
  'Billing Name': 'Ana Núñez',
  ...change,
});

export const aLine = (name, price, change = {}) => ({
  Name: '#1',
  'Lineitem quantity': '1',
  'Lineitem name': name,
  'Lineitem price': price,
  ...change,
});

export const csvOf = (...rows) =>
  stringify(rows, { header: true, columns: [...new Set(rows.flatMap(Object.keys))] });

/** The same order from Shopify's REST API. */
export const aRestOrder = (change = {}) => ({
  name: '#1',
  email: 'ana@example.com',
  billing_address: { name: 'Ana Núñez' },
  created_at: '2025-03-25T10:00:00+01:00',
  currency: 'EUR',
  financial_status: 'paid',
  fulfillment_status: 'fulfilled',
  line_items: [{ id: 7, name: 'Teapot', sku: '', quantity: 1, price: '20.00' }],
  shipping_lines: [{ price: '5.00' }],
  taxes_included: true,
  total_price: '25.00',
  fulfillments: [{ status: 'success', created_at: '2025-03-26T09:00:00+01:00' }],
  ...change,
});

/** And its charge from Stripe's. */
export const aCharge = (change = {}) => ({
  object: 'charge',
  id: 'ch_1',
  payment_intent: 'pi_1',
  amount: 2500,
  amount_captured: 2500,
  amount_refunded: 0,
  currency: 'eur',
  created: 1742893200,
  status: 'succeeded',
  captured: true,
  description: 'Order #1',
  receipt_email: 'ANA@example.com',
  ...change,
});
