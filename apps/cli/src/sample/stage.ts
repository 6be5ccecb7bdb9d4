import { setTimeout as sleep } from 'node:timers/promises';
import { Order, SECOND, type OrderStatus } from '@redress/contracts';
import type { CaseView } from '@redress/customer';
import type { ApiClient } from '../api-client';
import { Conversation } from '../chatting/conversation';
import { speech } from '../terminal';
import type { SampleCustomer } from './shop';

const PATIENCE_MS = 10 * SECOND;

export interface Story {
  title: string;
  customer: SampleCustomer;
  /** Answers with how it ended, in a sentence. */
  play(stage: Stage): Promise<string>;
}

export function ensure(holds: boolean, expectation: string): void {
  if (!holds) throw new Error(`The demo went wrong: expected ${expectation}.`);
}

/** What a story can do, all of it through the public API. */
export class Stage {
  private readonly conversation: Conversation;

  constructor(
    private readonly api: ApiClient,
    { name }: SampleCustomer,
  ) {
    const [firstName = name] = name.split(' ');
    this.conversation = new Conversation(api, ({ from, text }) => {
      console.log(from === 'customer' ? speech(firstName, text, 'cyan') : speech('Redress', text, 'green'));
    });
  }

  async say(text: string): Promise<CaseView> {
    await this.conversation.say(text);
    await this.conversation.waitForAnswer();
    const { view } = this.conversation;
    if (!view) throw new Error('The demo went wrong: no case was opened.');
    return view;
  }

  /** Orders hears of a refund at about the time that the customer does, so this waits for it. */
  async ensureOrder(id: string, expected: OrderStatus): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const { status } = await this.api.read(Order, 'GET', `/v1/orders/${id}`);
      if (status === expected) return;
      ensure(Date.now() < deadline, `order ${id} to be ${expected}, not ${status}`);
      await sleep(25);
    }
  }
}
