import { money } from '@redress/api';
import type { ShopAction, ShopActionKind } from '@redress/contracts';
import { unitsIn } from './offers';

export const SHOP_ACTIONS: Record<ShopActionKind, string> = {
  ship: 'Send goods',
  store_credit: 'Give store credit',
  edit_lines: 'Edit an order',
  change_address: 'Change an address',
  cancel: 'Cancel an order',
};

/** What the shop is to do, as one sentence. */
export function instructionOf({
  kind,
  orderId,
  items = [],
  removes = [],
  credit = 0,
  currency,
}: ShopAction): string {
  switch (kind) {
    case 'ship':
      return `Send ${unitsIn(items)}`;
    case 'store_credit':
      return `Give the customer ${money({ amount: credit, currency })} of store credit`;
    case 'edit_lines':
      return `Take ${unitsIn(removes)} off the order${items.length > 0 ? `, and add ${unitsIn(items)}` : ''}`;
    case 'cancel':
      return `Cancel order ${orderId ?? ''}, and leave its refund to Redress`;
    case 'change_address':
      return `Change the address of ${orderId === undefined ? 'the customer' : `order ${orderId}`}`;
  }
}
