import { setTimeout as sleep } from 'node:timers/promises';
import type { CaseView } from '@redress/api';
import { SECOND, sameData, type OrderStatus } from '@redress/contracts';
import { Conversation, type ApiClient } from '@redress/sdk';
import { speech } from '@redress/terminal';
import type { Move } from './scripted-model';
import type { SampleCustomer } from './shop';

/** Only a story that has gone wrong waits this out, so it can allow for a busy machine. */
const PATIENCE_MS = 45 * SECOND;

export interface Story {
  /** The story's name, as the command line takes it. */
  name: string;
  title: string;
  customer: SampleCustomer;
  /** What a scripted model answers, call by call. Without one, the playbook plans. */
  script?(stage: Stage): Move[];
  /** Answers with how it ended, in a sentence. */
  play(stage: Stage): Promise<string>;
}

export function ensure(holds: boolean, expectation: string): asserts holds {
  if (!holds) throw new Error(`The demo went wrong: expected ${expectation}.`);
}

export function ensureRefunded({ refunds }: CaseView, ...amounts: number[]): void {
  const sent = refunds.filter(({ status }) => status === 'succeeded').map(({ amount }) => amount);
  ensure(sameData(sent, amounts), `refunds of [${amounts.join()}], not [${sent.join()}]`);
}

export async function eventually<T>(
  expectation: string,
  probe: () => Promise<T | false | undefined>,
): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const found = await probe();
    if (found) return found;
    ensure(performance.now() < deadline, expectation);
    await sleep(25);
  }
}

/** What a story can do, all of it through the public API. */
export class Stage {
  private readonly conversation: Conversation;

  constructor(
    readonly as: Record<'customer' | 'manager' | 'operator' | 'shop', ApiClient>,
    { name }: SampleCustomer,
  ) {
    const [firstName = name] = name.split(' ');
    this.conversation = new Conversation(as.customer, ({ from, text }) => {
      console.log(from === 'customer' ? speech(firstName, text, 'cyan') : speech('Redress', text, 'green'));
    });
  }

  /** Tells of something done outside the chat. */
  aside(who: string, deed: string): void {
    console.log(speech(who, `(${deed})`, 'yellow'));
  }

  async say(text: string): Promise<CaseView> {
    await this.conversation.say(text);
    await this.conversation.waitForAnswer();
    const { view } = this.conversation;
    ensure(view !== undefined, 'a case to be opened');
    return view;
  }

  caseBecomes(status: CaseView['status']): Promise<CaseView> {
    return eventually(`the case to be ${status}`, async () => {
      await this.conversation.refresh();
      return this.conversation.view?.status === status && this.conversation.view;
    });
  }

  /** The id of this case's pending exception. */
  async exceptionId(): Promise<string> {
    const { id } = await eventually('a pending exception', async () => {
      const { items } = await this.as.manager.call('GET /v1/exceptions', { query: { status: 'pending' } });
      return items.find(({ caseId }) => caseId === this.conversation.view?.id);
    });
    return id;
  }

  async managerDecides(decision: 'grant' | 'refuse', note: string): Promise<CaseView> {
    const id = await this.exceptionId();
    await this.as.manager.submit('POST /v1/exceptions/{id}/decision', {
      path: { id },
      body: { decision, note },
    });
    this.aside('Manager', `${decision}s the exception: "${note}"`);
    return this.caseBecomes(decision === 'grant' ? 'awaiting_customer' : 'handed_off');
  }

  /** The shop waits for this case's action, and confirms it. */
  async shopConfirms(deed: string): Promise<void> {
    const { id } = await eventually('a pending shop action', async () => {
      const { items } = await this.as.shop.call('GET /v1/shop-actions', { query: { status: 'pending' } });
      return items.find(({ caseId }) => caseId === this.conversation.view?.id);
    });
    await this.caseBecomes('awaiting_staff');
    this.aside('Shop', deed);
    await this.as.shop.submit('POST /v1/shop-actions/{id}/result', {
      path: { id },
      body: { outcome: 'done' },
    });
  }

  /** Orders hears of a refund at about the time that the customer does, so this waits for it. */
  async ensureOrder(id: string, expected: OrderStatus): Promise<void> {
    await eventually(`order ${id} to be ${expected}`, async () => {
      const { status } = await this.as.customer.call('GET /v1/orders/{id}', { path: { id } });
      return status === expected;
    });
  }
}
