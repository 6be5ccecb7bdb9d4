import type { ShopActionView } from '@redress/api';
import type { ReactNode } from 'react';
import { useShopifySync } from '../api/shopify-sync';
import { Notice } from '../ui/notice';

/** What the connector has made of an open action, so that staff do not carry it out a second time. */
export function WriteBackNotice({ action }: { action: ShopActionView }): ReactNode {
  const sync = useShopifySync();
  if (sync?.shop === undefined || (action.orderId !== undefined && action.shopOrderId === undefined))
    return null;
  const { isLeftToStaff, isChanged, note } =
    sync.writeBacks.find(({ actionId }) => actionId === action.id) ?? {};
  const soFar = [isChanged && 'The order has been changed in Shopify.', note].filter(Boolean).join(' ');
  return isLeftToStaff || action.status === 'overdue' ? (
    <Notice tone="warn">
      <div>
        <p>Redress has left this to you. Look at what Shopify shows, then carry it out there or refuse it.</p>
        {soFar && <p>{soFar}</p>}
      </div>
    </Notice>
  ) : (
    <Notice tone="plain">Redress is carrying this out in Shopify, so do not repeat it there. {soFar}</Notice>
  );
}
