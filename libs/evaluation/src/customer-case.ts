import { setTimeout as sleep } from 'node:timers/promises';
import type { CaseView, RemedyOfferView } from '@redress/api';
import { MINUTE, type OpeningComplaint } from '@redress/contracts';
import type { ApiClient } from '@redress/sdk';

const POLL_MS = 50;
/** Past the ten minutes after which Redress itself hands a case that is still working to a person. */
export const PATIENCE_MS = 11 * MINUTE;

export type Message = { text: string } | { choiceId: string };

export type Progress = 'acted' | 'wait' | 'end';

export const openOfferIn = ({ offers }: Pick<CaseView, 'offers'>): RemedyOfferView | undefined =>
  offers?.findLast(({ status }) => status === 'open');

/** One case, through its customer's routes. */
export class CustomerCase {
  private constructor(
    private readonly customer: ApiClient,
    readonly id: string,
  ) {}

  static async open(customer: ApiClient, complaint: OpeningComplaint): Promise<CustomerCase> {
    const { id } = await customer.call('POST /v1/cases', { body: complaint });
    return new CustomerCase(customer, id);
  }

  view(): Promise<CaseView> {
    return this.customer.call('GET /v1/cases/{id}', { path: { id: this.id } });
  }

  async write(message: Message): Promise<void> {
    await this.customer.submit('POST /v1/cases/{id}/messages', { path: { id: this.id }, body: message });
  }

  async answerOffer({ id, terms }: RemedyOfferView, decision: 'approve' | 'decline'): Promise<void> {
    const consent = { offerId: id, decision, terms };
    await this.customer.submit('POST /v1/cases/{id}/consent', { path: { id: this.id }, body: consent });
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
