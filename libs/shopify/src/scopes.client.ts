import { Id, ListOf, Nested } from '@redress/contracts';
import type { ShopifyClient } from './shopify.client';

const NEEDED = [
  'write_orders',
  'read_products',
  'write_order_edits',
  'write_returns',
  'write_draft_orders',
  'write_customers',
  'write_merchant_managed_fulfillment_orders',
];
/** Without it, Shopify shows no order that is older than 60 days. */
const ALL_ORDERS = 'read_all_orders';

class Scope {
  @Id() handle!: string;
}

class Installation {
  @ListOf(Scope) accessScopes!: Scope[];
}

class Scopes {
  @Nested(Installation) currentAppInstallation!: Installation;
}

/** Throws if the app lacks a scope that it needs. Answers a warning, if there is one. */
export async function checkScopes(shopify: ShopifyClient): Promise<string | undefined> {
  const answer = await shopify.query(Scopes, '{ currentAppInstallation { accessScopes { handle } } }');
  const granted = answer.currentAppInstallation.accessScopes.flatMap(({ handle }) => [
    handle,
    handle.replace(/^write_/, 'read_'),
  ]);
  const missing = NEEDED.filter((scope) => !granted.includes(scope));
  if (missing.length > 0)
    throw new Error(`The app lacks ${missing.join(', ')}. Add that to its scopes, and install it again.`);
  return granted.includes(ALL_ORDERS)
    ? undefined
    : `The app lacks ${ALL_ORDERS}, so orders older than 60 days can be neither loaded nor refunded.`;
}
