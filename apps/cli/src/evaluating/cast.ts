import { setTimeout as sleep } from 'node:timers/promises';
import { Id, ListOf, MINUTE, type Offer } from '@redress/contracts';
import { CaseView } from '@redress/customer';
import { ConfigError } from '@redress/platform';
import { ApiRefusal, type ApiClient } from '../api-client';
import type { Scenario } from './scenario';

const POLL_MS = 50;
/** Past the ten minutes after which Redress itself hands a case that is still working to a person. */
const PATIENCE_MS = 11 * MINUTE;

class PendingException {
  @Id() id!: string;
}

class PendingExceptions {
  @ListOf(PendingException) items!: PendingException[];
}

export interface Callers {
  customer: ApiClient;
  manager: ApiClient;
  shop: ApiClient;
}

/** The customer, the manager and the warehouse of one scenario. They read a case's state, and never its text. */
export class Cast {
  private readonly unsaid: string[];
  private readonly done = new Set<string>();

  constructor(
    private readonly scenario: Scenario,
    private readonly callers: Callers,
  ) {
    this.unsaid = [...scenario.says];
  }

  /** Answers the case once nobody has anything left to do. */
  async play(): Promise<CaseView> {
    const { customer } = this.callers;
    const { id } = await customer.read(CaseView, 'POST', '/v1/cases', { text: this.unsaid.shift() });
    let deadline = Date.now() + PATIENCE_MS;
    while (Date.now() < deadline) {
      await sleep(POLL_MS);
      const view = await customer.read(CaseView, 'GET', `/v1/cases/${id}`);
      const next = await this.act(view);
      if (next === 'end') return view;
      if (next === 'acted') deadline = Date.now() + PATIENCE_MS;
    }
    throw new ConfigError('The case stopped moving.');
  }

  private async act({ id, status, offer, refunds }: CaseView): Promise<'acted' | 'wait' | 'end'> {
    if (status === 'working') return 'wait';
    if (status === 'handed_off') return 'end';
    if (status === 'awaiting_staff') return (await this.decideException()) ? 'acted' : 'wait';
    if (status === 'awaiting_return') return offer && (await this.receiveReturn(offer)) ? 'acted' : 'wait';
    if (offer?.status === 'open') {
      await this.answerOffer(id, offer);
      return 'acted';
    }
    const text = status === 'resolved' && refunds.length > 0 ? undefined : this.unsaid.shift();
    if (text === undefined) return 'end';
    await this.callers.customer.send('POST', `/v1/cases/${id}/messages`, { text });
    return 'acted';
  }

  private async answerOffer(caseId: string, { id, orderId, amount, currency }: Offer): Promise<void> {
    const isWanted = this.scenario.approves.some(
      (wish) => wish.orderId === orderId && (wish.amount ?? amount) === amount,
    );
    const decision = isWanted ? 'approve' : 'decline';
    const consent = { offerId: id, decision, orderId, amount, currency };
    await this.callers.customer.send('POST', `/v1/cases/${caseId}/consent`, consent);
  }

  private async decideException(): Promise<boolean> {
    const { manager } = this.callers;
    const { items } = await manager.read(PendingExceptions, 'GET', '/v1/exceptions?status=pending');
    const exception = items.find(({ id }) => !this.done.has(id));
    if (!exception) return false;
    const decision = this.scenario.managerGrants ? 'grant' : 'refuse';
    await manager.send('POST', `/v1/exceptions/${exception.id}/decision`, {
      decision,
      note: 'As the scenario says.',
    });
    this.done.add(exception.id);
    return true;
  }

  private async receiveReturn({ id, orderId = '' }: Offer): Promise<boolean> {
    if (this.done.has(id)) return false;
    try {
      await this.callers.shop.send('POST', `/v1/orders/${encodeURIComponent(orderId)}/return-receipts`, {});
    } catch (error) {
      // Orders can hear of the return a moment after the case does.
      if (error instanceof ApiRefusal && error.status === 409) return false;
      throw error;
    }
    this.done.add(id);
    return true;
  }
}
