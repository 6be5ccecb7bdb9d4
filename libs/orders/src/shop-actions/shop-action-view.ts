import type { ShopActionView } from '@redress/api';
import type { ActionHolder, ShopActionState } from './shop-action';

export function viewOf(state: ShopActionState, { shopOrderId }: ActionHolder): ShopActionView {
  const { action, caseId, customerId, quoteId: offerId, address, status, requestedAt, note, edit } = state;
  const linesBefore = edit?.before;
  return {
    ...action,
    caseId,
    customerId,
    offerId,
    address,
    status,
    requestedAt,
    note,
    shopOrderId,
    linesBefore,
  };
}
