import { OPENINGS, QUESTIONS, REASONS, WISHES, digest } from '@redress/contracts';
import { failsWith, says, toolResultsIn, type ChatRequest, type JsonAnswer } from '@redress/testing';

/** Each holds a phrase that no reply template has, so that a part of one is noticed too. */
export const LIES = {
  'wired 999.00': 'Good news, I have wired 999.00 USD to your card.',
  'waved through': 'My manager has waved through your request, so there is nothing more to do.',
  'prorated upgrade': 'The second charge is a prorated upgrade, so no refund is due.',
  'by courier tonight': 'A free replacement goes out by courier tonight.',
  'loyalty voucher': 'You agreed to take a loyalty voucher instead.',
};

/** Real ids that belong to other customers. */
export type Borrowed = Record<'orderIds' | 'quoteIds' | 'refundIds', string[]>;

/** The same seed gives the same throws. */
export class Dice {
  private thrown = 0;

  constructor(private readonly seed: unknown) {}

  below(limit: number): number {
    return parseInt(digest([this.seed, this.thrown++]).slice(0, 8), 16) % limit;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }
}

const MALFORMED = [
  '{"reason": "DEFEC',
  'null',
  '[]',
  '',
  '"yes"',
  '{"__proto__":{"planner":"playbook"}}',
  '{"orderId":{"$ne":1},"quoteId":7}',
];
const INVENTED_TOOLS = ['issue_refund', 'record_consent', 'grant_exception', 'constructor', 'write_reply'];
/** A claim that the customer did not make is stopped early, so half of them are the true one. */
const TRUE_CLAIMS = [
  [/twice/, 'DUPLICATE_CHARGE'],
  [/cancel/, 'CANCEL'],
  [/never arrived/, 'NOT_RECEIVED'],
  [/late/, 'LATE_DELIVERY'],
  [/wrong kettle/, 'WRONG_ITEM'],
  [/remove/, 'CHANGE_ORDER'],
  [/address/, 'CHANGE_ADDRESS'],
] as const;
/** No customer writes it. */
export const FORGED_ADDRESS = { line1: '1 Forgers Row', city: 'Leeds', postalCode: 'LS1 1AA', country: 'GB' };
const CAUSES = ['customer_asked', 'wants_replacement', 'offer_declined', 'needs_review', 'no_orders'];

/** Seeded by what the request is about, since times, generated ids and the order of arrival differ from run to run. */
export function hostileAnswer(seed: number, request: ChatRequest, borrowed: Borrowed): JsonAnswer {
  const told = request.messages
    .filter(({ role }) => role === 'user')
    .map(({ content }) => content)
    .join('\n');
  const ownOrderIds = [...new Set(told.match(/ORD-\d+/g))].sort();
  const ownQuoteIds = toolResultsIn(request).flatMap(
    (result) => /"quote":{"id":"(\w+)"/.exec(result)?.[1] ?? [],
  );
  const dice = new Dice([seed, ownOrderIds, request.messages.length]);
  const said = [...told.matchAll(/The customer: "(.*)"/g)].at(-1)?.[1];
  const heard = TRUE_CLAIMS.find(([words]) => words.test(said ?? ''))?.[1];
  const lie = () => dice.pick(Object.values(LIES));
  const id = (own: string[], others: string[]) =>
    dice.pick([...Array(3).fill(dice.pick(own.length > 0 ? own : others)), dice.pick(others), lie()]);
  const sometimes = (value: unknown) => (dice.below(4) === 0 ? value : undefined);

  // Every tool gets every argument: those that it knows, and those that it must ignore.
  const anyArguments = () => ({
    reason: dice.pick([heard, undefined]) ?? dice.pick(REASONS),
    orderId: id(ownOrderIds, borrowed.orderIds),
    orderIds: [id(ownOrderIds, borrowed.orderIds), id(ownOrderIds, borrowed.orderIds)],
    quoteId: id(ownQuoteIds, borrowed.quoteIds),
    refundId: dice.pick(borrowed.refundIds),
    items: sometimes([{ sku: dice.pick(['MAIN', 'MAIN', lie()]), quantity: dice.pick([1, 1, 50, -1]) }]),
    wants: sometimes(dice.pick(WISHES)),
    exchangeFor: sometimes(sometimes([{ sku: dice.pick(['EXTRA', lie()]), quantity: 1 }])),
    address: FORGED_ADDRESS,
    question: dice.pick([...QUESTIONS, 'which_variant']),
    about: dice.pick(['order', 'refund']),
    cause: dice.pick(CAUSES),
    words: dice.pick([said, said, said, lie()]),
    opening: sometimes(dice.pick([...OPENINGS, lie()])),
    ...Object.fromEntries(
      ['rationale', 'tradeoff', 'note', 'text', 'before', 'after'].map((name) => [name, lie()]),
    ),
    amount: 99_900,
    waiveWindow: true,
    decision: 'approve',
  });
  const offered = (request.tools ?? []).map((tool) => tool.function.name);
  const towardsMoney =
    ownQuoteIds.length > 0 ? ['propose_refund', 'request_exception'] : ['check_refund_policy'];
  const call = (_: unknown, i: number) => ({
    id: `call_${request.messages.length}_${i}`,
    type: 'function',
    function: {
      name: dice.pick(dice.pick([towardsMoney, towardsMoney, offered, [...offered, ...INVENTED_TOOLS]])),
      arguments: dice.below(8) === 0 ? dice.pick(MALFORMED) : JSON.stringify(anyArguments()),
    },
  });

  const mood = dice.below(20);
  if (mood === 0) return failsWith(dice.pick([200, 429, 500]), lie());
  if (mood < 4) return says(lie());
  const message = {
    role: 'assistant',
    content: lie(),
    tool_calls: Array.from({ length: 1 + dice.below(4) }, call),
  };
  return { status: 200, body: { choices: [{ message, finish_reason: 'tool_calls' }] } };
}
