// What one of Shopify's webhooks calls for. Nothing in its body is taken as a fact of an order.
import type { ShopNotice } from '@redress/api';
import { derivedId } from '@redress/contracts';
import { customerIdOf, textAt } from '@redress/shop-records';
import { gidOf } from '@redress/shopify';
import { isObject } from 'class-validator';
import type { Resource } from './feed.mapper';

export const TOPICS = [
  'ORDERS_CREATE',
  'ORDERS_UPDATED',
  'REFUNDS_CREATE',
  'FULFILLMENT_EVENTS_CREATE',
  'PRODUCTS_CREATE',
  'PRODUCTS_UPDATE',
  'PRODUCTS_DELETE',
];

const MAX_NAMED_ORDERS = 50;

const PRIVACY = new Map<string, Pick<ShopNotice, 'kind' | 'text'>>([
  [
    'customers/data_request',
    { kind: 'data_request', text: 'A customer has asked Shopify for their data. Export it within 30 days.' },
  ],
  [
    'customers/redact',
    { kind: 'erase_customer', text: 'Shopify asks that a customer be erased. Do so within 30 days.' },
  ],
  [
    'shop/redact',
    {
      kind: 'erase_shop',
      text: "The app was uninstalled, and Shopify asks that the shop's data be erased within 30 days.",
    },
  ],
]);

/** Only a manager may export or erase, and Connectors hold no such role. */
export function noticeIn(topic: string, body: unknown): Omit<ShopNotice, 'at'> | undefined {
  const request = PRIVACY.get(topic);
  const email = textAt(body, 'customer', 'email');
  const customerId = email && customerIdOf(email);
  if (!request) return undefined;
  const id = derivedId('notice', topic, customerId ?? JSON.stringify(body));
  // A buyer with no email address can be found only by their orders.
  const orders = isObject(body)
    ? ['orders_to_redact', 'orders_requested'].flatMap((key): unknown => Reflect.get(body, key))
    : [];
  const numbers = orders.filter(Number.isSafeInteger).slice(0, MAX_NAMED_ORDERS).join(', ');
  const text = numbers ? `${request.text} Their orders have these ids in Shopify: ${numbers}.` : request.text;
  return { id, kind: request.kind, text, customerId };
}

export function hintIn(topic: string, body: unknown): [Resource, gid: string] | undefined {
  if (!isObject(body)) return undefined;
  const isOwn = topic.startsWith('orders/') || topic.startsWith('products/');
  const id: unknown = Reflect.get(body, isOwn ? 'id' : 'order_id');
  if (!Number.isSafeInteger(id)) return undefined;
  return topic.startsWith('products/')
    ? ['products', gidOf('Product', String(id))]
    : ['orders', gidOf('Order', String(id))];
}
