import type { CaseView, ConsentAnswer, RemedyOfferView } from '@redress/api';
import { ConfigError, MINUTE } from '@redress/contracts/browser';
import type { ApiClient } from './api-client';

const POLL_MS = 50;
const PATIENCE_MS = 2 * MINUTE;

export type Message = CaseView['messages'][number];

/** A customer's side of one case. Each of its messages is passed on once, in order. */
export class Conversation {
  view?: CaseView;
  private shown = 0;

  constructor(
    private readonly api: ApiClient,
    private readonly show: (message: Message) => void,
    private caseId?: string,
  ) {}

  /** The first words open the case. */
  async say(text: string): Promise<void> {
    const { api, caseId: id } = this;
    const body = { text };
    this.take(
      await (id === undefined
        ? api.call('POST /v1/cases', { body })
        : api.call('POST /v1/cases/{id}/messages', { path: { id }, body })),
    );
  }

  /** The offer that awaits the customer's answer, whatever its remedy. */
  get openOffer(): RemedyOfferView | undefined {
    return this.view?.offers?.findLast(({ status }) => status === 'open');
  }

  /** The answer repeats the offer's terms, so it counts only for what was shown. */
  async answer({ id: offerId, terms }: RemedyOfferView, decision: ConsentAnswer['decision']): Promise<void> {
    const { api, caseId: id } = this;
    if (id === undefined) throw new ConfigError('There is no case yet, so there is no offer to answer.');
    const body = { offerId, decision, terms };
    this.take(await api.call('POST /v1/cases/{id}/consent', { path: { id }, body }));
  }

  async refresh(): Promise<void> {
    const { api, caseId: id } = this;
    if (id !== undefined) this.take(await api.call('GET /v1/cases/{id}', { path: { id } }));
  }

  async waitForAnswer(): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    while (this.view?.status === 'working') {
      if (performance.now() > deadline)
        throw new ConfigError(`Case ${this.view.id} has no answer yet. Resume it later with --case.`);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      await this.refresh();
    }
  }

  private take(view: CaseView): void {
    const { messages, earlierMessages = 0 } = view;
    const total = earlierMessages + messages.length;
    // A poll can be overtaken by a later answer.
    if (total < this.shown) return;
    this.view = view;
    this.caseId = view.id;
    for (const message of messages.slice(Math.max(0, this.shown - earlierMessages))) this.show(message);
    this.shown = total;
  }
}
