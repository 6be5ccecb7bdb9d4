import assert from 'node:assert/strict';
import { Agent, request, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import type { CaseView } from '@redress/api';
import type { Role } from '@redress/platform';
import type { Turn } from './contender';
import { PROFILE, SAYS, checkAnswer, customerOf, isAnswered, purchasesOf } from './earbuds';

export type Sign = (role: Role, sub: string) => Promise<string>;

const STOCKED_AT_ONCE = 32;

const viewIn: (json: string) => CaseView = JSON.parse;

interface Conversation {
  route: string;
  token: string;
  events: IncomingMessage;
  lines: AsyncIterator<string, undefined>;
}

/** Customers as a shop's chat serves them: it posts each message, and follows the case's server-sent events. */
export class HttpCustomers {
  private readonly agent = new Agent({ keepAlive: true });
  private readonly conversations = new Map<number, Conversation>();

  constructor(
    private readonly url: string,
    private readonly sign: Sign,
  ) {}

  async stock(from: number, to: number): Promise<void> {
    const token = await this.sign('service', 'bench');
    const put = async (route: string, body: object): Promise<string> =>
      text(await this.send('PUT', route, token, body));
    let next = from;
    const stockInTurn = async (): Promise<void> => {
      while (next < to) {
        const caseNumber = next++;
        await put(`/v1/customers/${customerOf(caseNumber)}`, PROFILE);
        for (const { orderId, order, paymentId, payment } of purchasesOf(caseNumber))
          await Promise.all([put(`/v1/orders/${orderId}`, order), put(`/v1/payments/${paymentId}`, payment)]);
      }
    };
    await Promise.all(Array.from({ length: STOCKED_AT_ONCE }, stockInTurn));
  }

  async turn(caseNumber: number, turn: Turn): Promise<void> {
    const { route, token, events, lines } =
      this.conversations.get(caseNumber) ?? (await this.open(caseNumber));
    if (turn > 0) await text(await this.send('POST', `${route}/messages`, token, { text: SAYS[turn] }));
    let view: CaseView | undefined;
    while (!view || !isAnswered(view, turn)) {
      const { value: line } = await lines.next();
      assert.ok(line !== undefined, 'The event stream ended before the answer');
      if (line.startsWith('data: ')) view = viewIn(line.slice('data: '.length));
    }
    checkAnswer(view, turn);
    if (view.status !== 'resolved') return;
    events.destroy();
    this.conversations.delete(caseNumber);
  }

  close(): void {
    this.agent.destroy();
  }

  private async open(caseNumber: number): Promise<Conversation> {
    const token = await this.sign('customer', customerOf(caseNumber));
    const { id } = viewIn(await text(await this.send('POST', '/v1/cases', token, { text: SAYS[0] })));
    const route = `/v1/cases/${id}`;
    const events = await this.send('GET', `${route}/events`, token);
    const conversation = { route, token, events, lines: createInterface(events)[Symbol.asyncIterator]() };
    this.conversations.set(caseNumber, conversation);
    return conversation;
  }

  private async send(method: string, route: string, token: string, body?: object): Promise<IncomingMessage> {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const answer = await new Promise<IncomingMessage>((resolve, reject) => {
      request(this.url + route, { method, headers, agent: this.agent }, resolve)
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
    if ((answer.statusCode ?? 0) >= 300) throw new Error(`${method} ${route}: ${await text(answer)}`);
    return answer;
  }
}
