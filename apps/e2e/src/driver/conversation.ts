import type { CaseView } from '@redress/api';
import type { Offer } from '@redress/contracts';
import { until } from '@redress/testing';
import { ok, path, type Api } from './api';

export type Case = CaseView;

/** A case as its customer sees it. */
export class Conversation {
  readonly route: string;

  constructor(
    private readonly api: Api,
    /** The case as it was last read. */
    public seen: Case,
  ) {
    this.route = path`/v1/cases/${seen.id}`;
  }

  get replies(): string[] {
    return this.seen.messages.filter(({ from }) => from === 'agent').map(({ text }) => text);
  }

  get lastReply(): string | undefined {
    return this.replies.at(-1);
  }

  get offer(): Offer {
    if (!this.seen.offer) throw new Error(`The case has no offer: ${JSON.stringify(this.seen, null, 2)}`);
    return this.seen.offer;
  }

  /** The body that approves the open offer exactly. */
  get approval() {
    const { id, orderId, amount, currency } = this.offer;
    return { offerId: id, decision: 'approve', orderId, amount, currency };
  }

  async read(): Promise<Case> {
    return (this.seen = await this.api.call('GET /v1/cases/{id}', { path: { id: this.seen.id } }));
  }

  async until(what: string, holds: (seen: Case) => unknown, timeoutMs?: number): Promise<this> {
    await until(what, async () => holds(await this.read()), timeoutMs).catch((error) => {
      throw new Error(`${error.message}. The case: ${JSON.stringify(this.seen, null, 2)}`);
    });
    return this;
  }

  answered(): Promise<this> {
    return this.until('an answer', ({ status }) => status !== 'working');
  }

  becomes(status: string): Promise<this> {
    return this.until(`the case to be ${status}`, (seen) => seen.status === status);
  }

  /** Writes, and waits for the answer. */
  async say(text: string): Promise<this> {
    await this.api.call('POST /v1/cases/{id}/messages', { path: { id: this.seen.id }, body: { text } });
    return this.answered();
  }

  consent(body: object) {
    return this.api.post(`${this.route}/consent`, body);
  }

  async approve(): Promise<void> {
    await ok(this.consent(this.approval));
  }

  async decline(): Promise<void> {
    await ok(this.consent({ ...this.approval, decision: 'decline' }));
  }
}
