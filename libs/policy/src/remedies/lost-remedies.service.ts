import { Injectable } from '@nestjs/common';
import { RefundAuthorized, ShopActionAuthorized } from '@redress/contracts';
import { LostEvents } from '@redress/messaging';
import type { RemedyLost } from '../events';
import { Remedies } from './remedies.store';
import { noteLostRemedy } from './strays';

/** Redress cannot ask the shop what it has sent. Where Orders went back too, only the broker remembers. */
@Injectable()
export class LostRemedies {
  constructor(
    lostEvents: LostEvents,
    private readonly remedies: Remedies,
  ) {
    lostEvents.onLost(
      RefundAuthorized,
      async (customerId, { caseId, quote: { id, orderId, duplication } }) => {
        if (orderId !== undefined && !duplication)
          await this.note(customerId, { caseId, quoteId: id, orderId });
      },
    );
    lostEvents.onLost(
      ShopActionAuthorized,
      async (customerId, { caseId, quoteId, action: { kind, orderId } }) => {
        if (orderId !== undefined && kind !== 'change_address')
          await this.note(customerId, { caseId, quoteId, orderId });
      },
    );
  }

  private async note(customerId: string, lost: RemedyLost): Promise<void> {
    await this.remedies.proceed(customerId, (remedies) => noteLostRemedy(remedies, lost));
  }
}
