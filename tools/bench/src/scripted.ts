// A model and a gateway that answer at once, so that what is measured is Redress.
import { randomUUID } from 'node:crypto';
import type { Chat, ChatRequest } from '@redress/agent';
import type { Refund } from '@redress/contracts';
import type { Gateway, GatewayRefund, GatewayResult, Reading } from '@redress/payments';
import { SAYS } from './earbuds';

function nextCall({ messages }: Pick<ChatRequest, 'messages'>): [tool: string, args: object] {
  const texts = messages.map(({ content }) => (typeof content === 'string' ? content : ''));
  const last = texts.at(-1) ?? '';
  if (messages.at(-1)?.role === 'tool')
    return ['propose_refund', { quoteId: /"id":"(\w+)"/.exec(last)?.[1] }];
  const orderIds = [...new Set(texts[1]?.match(/ord_\d+_\d/g))];
  return last.includes(SAYS[1])
    ? ['check_refund_policy', { reason: 'DEFECTIVE', orderId: orderIds.find((id) => id.endsWith('_0')) }]
    : ['ask_customer', { question: 'which_order', orderIds }];
}

export class ScriptedModel implements Chat {
  calls = 0;

  complete(request: Pick<ChatRequest, 'messages'>): Promise<object> {
    this.calls += 1;
    const [name, args] = nextCall(request);
    const call = { id: randomUUID(), function: { name, arguments: JSON.stringify(args) } };
    return Promise.resolve({
      choices: [{ finish_reason: 'tool_calls', message: { tool_calls: [call] } }],
      usage: { prompt_tokens: 2000, completion_tokens: 40 },
    });
  }
}

/** This gateway counts and keeps no books, so that it adds nothing to the memory that is measured. */
export class ScriptedGateway implements Gateway {
  readonly name = 'stripe';
  readonly terms = { settlementTime: '5 to 10 business days', sandbox: false };
  readonly resendWithinMs = Infinity;
  paid = 0;

  holds(): boolean {
    return true;
  }

  read(): Promise<Reading> {
    return Promise.resolve({ refunds: [], disputed: false });
  }

  refundsIn(): AsyncIterable<GatewayRefund> {
    throw new Error('The scripted gateway keeps no books');
  }

  refund({ id, paymentId, amount, currency }: Refund): Promise<GatewayResult> {
    this.paid += 1;
    const made = { id: id.replace('ref', 're'), refundId: id, paymentIds: [paymentId], amount, currency };
    const refund = { ...made, createdAt: new Date().toISOString(), status: 'succeeded' } as const;
    return Promise.resolve({ kind: 'answered', refund });
  }
}
