import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, type Offer, type OpeningComplaint } from '@redress/contracts';
import { CaseView } from '@redress/customer';
import type { ApiClient } from '../api-client';

const POLL_MS = 50;
/** Past the ten minutes after which Redress itself hands a case that is still working to a person. */
export const PATIENCE_MS = 11 * MINUTE;

export type Progress = 'acted' | 'wait' | 'end';

/** One case, through its customer's routes. */
export class CustomerCase {
  private constructor(
    private readonly customer: ApiClient,
    readonly id: string,
  ) {}

  static async open(customer: ApiClient, complaint: OpeningComplaint): Promise<CustomerCase> {
    const { id } = await customer.read(CaseView, 'POST', '/v1/cases', complaint);
    return new CustomerCase(customer, id);
  }

  view(): Promise<CaseView> {
    return this.customer.read(CaseView, 'GET', `/v1/cases/${this.id}`);
  }

  async write(message: { text: string } | { choiceId: string }): Promise<void> {
    await this.customer.send('POST', `/v1/cases/${this.id}/messages`, message);
  }

  async answerOffer(
    { id, orderId, amount, currency }: Offer,
    decision: 'approve' | 'decline',
  ): Promise<void> {
    const consent = { offerId: id, decision, orderId, amount, currency };
    await this.customer.send('POST', `/v1/cases/${this.id}/consent`, consent);
  }

  /** Shows the case to `act` until it ends the play. Undefined if the case stops moving first. */
  async follow(
    act: (view: CaseView) => Promise<Progress>,
    patienceMs = PATIENCE_MS,
  ): Promise<CaseView | undefined> {
    let deadline = performance.now() + patienceMs;
    while (performance.now() < deadline) {
      await sleep(POLL_MS);
      const view = await this.view();
      const next = await act(view);
      if (next === 'end') return view;
      if (next === 'acted') deadline = performance.now() + patienceMs;
    }
    return undefined;
  }
}
