// Shopify's and Stripe's other files are easily taken for the ones that Redress reads.
import { textAt } from '@redress/shop-records';
import { isObject } from 'class-validator';
import { findHeader } from './files/csv';
import type { JsonEntry } from './files/json';

const STRIPE_COLUMNS = ['id', 'Created date (UTC)', 'Created (UTC)', 'Amount Refunded', 'Customer Email'];
const PARTS_OF_AN_ORDER = ['refund', 'transaction', 'fulfillment', 'fulfillment_event'];

export const lookalikeCsv = (head: string): string | undefined =>
  findHeader(head, STRIPE_COLUMNS) &&
  "it is a CSV from Stripe's Dashboard. Redress reads Stripe's charges as JSON, from `stripe charges list` or the API.";

/** What the entry is and what to import instead, if that can be told. */
export function lookalikeJson({ under, key, value }: JsonEntry): string | undefined {
  if (!isObject(value)) return undefined;
  const object = textAt(value, 'object');
  if (object !== undefined && /^[a-z_.]{1,40}$/.test(object))
    return `it holds a Stripe ${object} object. Of Stripe's objects Redress reads charges, which bring their refunds.`;
  if (under === 'data' && key === 'orders')
    return "it is an answer of Shopify's GraphQL API. Redress reads orders from the CSV export or the REST API.";
  const isTransaction = 'order_id' in value && 'kind' in value;
  const part = isTransaction
    ? 'transaction'
    : PARTS_OF_AN_ORDER.find((name) => name in value || `${name}s` in value);
  return (
    part &&
    `it holds a Shopify ${part} without its order. Redress reads whole orders, which bring their refunds, transactions and fulfillments.`
  );
}
