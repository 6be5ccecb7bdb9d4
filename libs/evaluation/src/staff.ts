import type { CaseView } from '@redress/api';
import type { RemedyOffer } from '@redress/contracts';
import { ApiRefusal } from '@redress/sdk';
import type { Progress } from './customer-case';
import type { Shop } from './shop';

/** A manager who decides every exception one way, and a shop that receives every return and does what it is asked, at once. */
export class Staff {
  private readonly done = new Set<string>();

  constructor(
    private readonly shop: Shop,
    private readonly decision: 'grant' | 'refuse',
  ) {}

  /** The progress is undefined where the case waits for neither them nor Redress. */
  async act({ id, status, offers = [] }: CaseView): Promise<Progress | undefined> {
    if (status === 'working') return 'wait';
    if (status === 'awaiting_staff') return (await this.carryOutAction(id)) ?? this.decideException(id);
    if (status !== 'awaiting_return') return undefined;
    const awaited = offers.find(
      ({ id: offerId, returnRegistered }) => returnRegistered && !this.done.has(offerId),
    );
    return awaited ? this.receiveReturn(awaited) : 'wait';
  }

  private async carryOutAction(ofCase: string): Promise<Progress | undefined> {
    const { system } = this.shop;
    const { items } = await system.call('GET /v1/shop-actions', { query: { status: 'pending' } });
    const action = items.find(({ id, caseId }) => caseId === ofCase && !this.done.has(id));
    if (!action) return undefined;
    await system.submit('POST /v1/shop-actions/{id}/result', {
      path: { id: action.id },
      body: { outcome: 'done' },
    });
    this.done.add(action.id);
    return 'acted';
  }

  private async decideException(ofCase: string): Promise<Progress> {
    const { manager } = this.shop;
    const { items } = await manager.call('GET /v1/exceptions', { query: { status: 'pending' } });
    const exception = items.find(({ id, caseId }) => caseId === ofCase && !this.done.has(id));
    if (!exception) return 'wait';
    await manager.submit('POST /v1/exceptions/{id}/decision', {
      path: { id: exception.id },
      body: {
        decision: this.decision,
        note: 'As the scenario says.',
      },
    });
    this.done.add(exception.id);
    return 'acted';
  }

  private async receiveReturn({ id, orderId = '' }: RemedyOffer): Promise<Progress> {
    try {
      await this.shop.system.submit('POST /v1/orders/{id}/return-receipts', {
        path: { id: orderId },
        body: { offerId: id },
      });
    } catch (error) {
      // Orders can hear of the return a moment after the case does.
      if (error instanceof ApiRefusal && error.status === 409) return 'wait';
      throw error;
    }
    this.done.add(id);
    return 'acted';
  }
}
