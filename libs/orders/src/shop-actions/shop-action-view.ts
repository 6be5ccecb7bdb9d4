import type { ShopActionView } from '@redress/api';
import type { ShopActionState } from './shop-action';

export function viewOf(state: ShopActionState): ShopActionView {
  const { action, caseId, customerId, quoteId: offerId, address, status, requestedAt, note } = state;
  const { shopOrderId, refundedOutside, edit } = state;
  const forAConnector = { shopOrderId, refundedOutside, linesBefore: edit?.before };
  return { ...action, caseId, customerId, offerId, address, status, requestedAt, note, ...forAConnector };
}
