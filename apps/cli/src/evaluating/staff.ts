import { Id, ListOf, type Offer } from '@redress/contracts';
import type { CaseView } from '@redress/customer';
import { ApiRefusal } from '../api-client';
import type { Progress } from './customer-case';
import type { Shop } from './shop';

class PendingException {
  @Id() id!: string;
  @Id() caseId!: string;
}

class PendingExceptions {
  @ListOf(PendingException) items!: PendingException[];
}

/** A manager who decides every exception one way, and a warehouse at which every return arrives at once. */
export class Staff {
  private readonly done = new Set<string>();

  constructor(
    private readonly shop: Shop,
    private readonly decision: 'grant' | 'refuse',
  ) {}

  /** Undefined where the case waits for neither them nor Redress. */
  async act({ id, status, offer }: CaseView): Promise<Progress | undefined> {
    if (status === 'working') return 'wait';
    if (status === 'awaiting_staff') return this.decideException(id);
    if (status === 'awaiting_return') return offer ? this.receiveReturn(offer) : 'wait';
    return undefined;
  }

  private async decideException(ofCase: string): Promise<Progress> {
    const { manager } = this.shop;
    const { items } = await manager.read(PendingExceptions, 'GET', '/v1/exceptions?status=pending');
    const exception = items.find(({ id, caseId }) => caseId === ofCase && !this.done.has(id));
    if (!exception) return 'wait';
    await manager.send('POST', `/v1/exceptions/${exception.id}/decision`, {
      decision: this.decision,
      note: 'As the scenario says.',
    });
    this.done.add(exception.id);
    return 'acted';
  }

  private async receiveReturn({ id, orderId = '' }: Offer): Promise<Progress> {
    if (this.done.has(id)) return 'wait';
    const path = `/v1/orders/${encodeURIComponent(orderId)}/return-receipts`;
    try {
      await this.shop.system.send('POST', path, { offerId: id });
    } catch (error) {
      // Orders can hear of the return a moment after the case does.
      if (error instanceof ApiRefusal && error.status === 409) return 'wait';
      throw error;
    }
    this.done.add(id);
    return 'acted';
  }
}
