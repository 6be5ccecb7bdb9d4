import { Injectable } from '@nestjs/common';
import { SHOP_ACTION_REQUESTED, announcement } from '@redress/contracts';
import { Relay } from '@redress/messaging';
import type { OrdersEvent } from '../events';

@Injectable()
export class ShopActionsReporter {
  constructor(relay: Relay<OrdersEvent>) {
    relay.announce(['ShopActionRequested'], ({ type, data }, customerId) => {
      if (type !== 'ShopActionRequested') return undefined;
      const { action, caseId, quoteId: offerId, personal } = data;
      return announcement(SHOP_ACTION_REQUESTED, {
        ...action,
        caseId,
        customerId,
        offerId,
        address: personal?.address,
      });
    });
  }
}
