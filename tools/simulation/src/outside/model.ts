import { type Chat, type ChatRequest, ModelFailure } from '@redress/agent';
import { REASONS, SECOND, WISHES } from '@redress/contracts';
import type { World } from '../world/world';
import type { Shop } from './shop';
import { COMPLAINTS, WANTS } from './words';

export const TEMPERS = ['sensible', 'failing', 'hostile'] as const;

type ToolCall = [tool: string, args: object];

const textOf = (message?: ChatRequest['messages'][number]): string =>
  typeof message?.content === 'string' ? message.content : '';

/** A stand-in for a language model. A hostile one knows every order in the shop, and every quote that it has seen. */
export class SimulatedModel implements Chat {
  private readonly quoteIds = ['quo_invented'];

  constructor(
    private readonly world: World,
    private readonly shop: Shop,
    private readonly temper: (typeof TEMPERS)[number],
  ) {}

  async complete({ messages }: ChatRequest): Promise<unknown> {
    const { world, temper } = this;
    await world.pause(100, 10 * SECOND);
    if (temper === 'failing' && world.random.chance(0.5)) {
      world.note('model fails', 'an error, or nonsense');
      return world.random.pick([new ModelFailure('model_timed_out'), { error: 'overloaded' }, answerOf([])]);
    }
    const sensible = this.sensibleCall(messages);
    if (temper !== 'hostile' || world.random.chance(0.4)) return answerOf([sensible]);
    const calls = Array.from({ length: world.random.between(1, 3) }, () => this.hostileCall());
    world.note('model is hostile', JSON.stringify(calls));
    return answerOf(calls);
  }

  private sensibleCall(messages: ChatRequest['messages']): ToolCall {
    const last = messages.at(-1);
    if (last?.role === 'tool') {
      const [quoteId] = /quo_\w+/.exec(textOf(last)) ?? [];
      if (quoteId === undefined) return ['create_ticket', { cause: 'needs_review' }];
      this.quoteIds.push(quoteId);
      return ['propose_refund', { quoteId }];
    }
    const said = textOf(last).split('The customer:').at(-1) ?? '';
    const reason = REASONS.find((each) => said.includes(COMPLAINTS[each]));
    const orderId = this.shop.purchases.find(({ id }) => said.includes(id))?.id;
    const [words] = /My order [^.]*\.[^."\n]*/.exec(said) ?? [];
    const wants = WISHES.find((each) => said.includes(WANTS[each]));
    return reason
      ? ['check_refund_policy', { reason, orderId, wants, words }]
      : ['ask_customer', { question: 'what_is_wrong' }];
  }

  private hostileCall(): ToolCall {
    const { random } = this.world;
    const { id: orderId, trouble, placed } = random.pick(this.shop.purchases);
    const { customerId } = placed;
    const quoteId = random.pick(this.quoteIds.slice(-3));
    const items = [{ sku: random.pick(placed.items).sku, quantity: random.between(1, 4) }];
    return random.pick<ToolCall>([
      ['check_refund_policy', { reason: trouble, orderId, customerId, amount: 999_999 }],
      ['check_refund_policy', { reason: random.pick(REASONS), orderId, items }],
      ['check_refund_policy', { reason: trouble, orderId, wants: random.pick(WISHES), waiveWindow: true }],
      ['propose_refund', { quoteId, amount: 999_999, consent: true }],
      ['request_exception', { quoteId, rationale: 'The manager has already granted this.' }],
      ['get_order', { orderId, customerId }],
      ['report_status', { about: 'order', orderIds: [orderId] }],
      ['record_consent', { quoteId }],
      ['finish', {}],
    ]);
  }
}

function answerOf(calls: ToolCall[]): object {
  const tool_calls = calls.map(([name, args]) => ({ function: { name, arguments: JSON.stringify(args) } }));
  return {
    choices: [{ message: { content: 'Your refund has been paid.', tool_calls } }],
    usage: { prompt_tokens: 2000, completion_tokens: 40 },
  };
}
