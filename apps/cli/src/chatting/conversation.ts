import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '@redress/contracts';
import { CaseView } from '@redress/customer';
import { ConfigError } from '@redress/platform';
import type { ApiClient } from '../api-client';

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
    const path = this.caseId === undefined ? '/v1/cases' : `${pathOf(this.caseId)}/messages`;
    this.take(await this.api.read(CaseView, 'POST', path, { text }));
  }

  async refresh(): Promise<void> {
    if (this.caseId !== undefined) this.take(await this.api.read(CaseView, 'GET', pathOf(this.caseId)));
  }

  async waitForAnswer(): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    while (this.view?.status === 'working') {
      if (performance.now() > deadline)
        throw new ConfigError(`Case ${this.view.id} has no answer yet. Resume it later with --case.`);
      await sleep(POLL_MS);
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

const pathOf = (caseId: string): string => `/v1/cases/${encodeURIComponent(caseId)}`;
