// A need for a person is only a few words, and they may describe a remedy that the shop's rulebook has.
import { TOPIC_OF_REASON, sum, type ChosenItem, type Meaning, type OrderItem } from '@redress/contracts';
import type { ScenarioOrder } from '../scenario';
import type { Conversation, Need } from './conversation';

const NO_REMEDY = /\b(parts?|spares?|accident|repair|threat\w*|human|invoice|gift card)\b/i;

/** The first that matches says what kind of claim it is. */
const KINDS: [words: RegExp, kind: Meaning][] = [
  [/\baddress\b/i, { reason: 'CHANGE_ADDRESS' }],
  [/\b(remove|drop|cancel)\b.*\b(items?|lines?)\b/i, { reason: 'CHANGE_ORDER', wants: 'refund' }],
  [/\b(exchange|swap)/i, { wants: 'exchange' }],
  [/\bwrong\b.*\b(sent|received|delivered)\b|\bwrong item\b/i, { reason: 'WRONG_ITEM', wants: 'reshipment' }],
  [/\bitems? missing\b|\bmissing items?\b/i, { reason: 'MISSING_ITEM', wants: 'reshipment' }],
  [/\b(replace|reship|resend)/i, { wants: 'reshipment' }],
  [/\bstore credit\b/i, { wants: 'store_credit' }],
];

const only = <T>(list: readonly T[]): T | undefined => (list.length === 1 ? list[0] : undefined);

const stemsOf = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).map((word) => word.replace(/s$/, ''));

/** The one line that the most telling of the customer's texts names, by a word that no other line has. */
function lineNamed(
  { replies, opens }: Conversation,
  person: string,
  lines: OrderItem[],
): OrderItem | undefined {
  const isOwn = (stem: string): boolean =>
    only(lines.filter(({ name }) => stemsOf(name).includes(stem))) !== undefined;
  const namedIn = (text = ''): OrderItem[] =>
    lines.filter(({ name }) => stemsOf(name).some((stem) => isOwn(stem) && stemsOf(text).includes(stem)));
  return (
    only(lines) ?? only([replies.items, person, opens].map(namedIn).find(({ length }) => length > 0) ?? [])
  );
}

function reasonOn(
  { status, shipments }: ScenarioOrder,
  { wants }: Meaning,
  person: string,
): Meaning['reason'] {
  if (status === 'PENDING' || status === 'PROCESSING') return 'CHANGE_ORDER';
  const lost = shipments.findLast((shipment) => shipment.status === 'lost');
  if (lost) return lost.kind === 'replacement' ? 'REPLACEMENT_LOST' : 'NOT_RECEIVED';
  const isFaulty = wants === 'reshipment' || /brok|damag|fault|defect/i.test(person);
  return isFaulty ? 'DEFECTIVE' : 'CHANGED_MIND';
}

/** As much of the claim as the need's words, the customer's and the records settle. Undefined if it is for no remedy. */
export function claimDescribedBy({ person, urgent }: Need, conversation: Conversation): Meaning | undefined {
  if (person === undefined || urgent === true || NO_REMEDY.test(person)) return undefined;
  const [, kind] = KINDS.find(([words]) => words.test(person)) ?? [];
  if (!kind || kind.reason === 'CHANGE_ADDRESS') return kind;
  const { orders } = conversation;
  const line = lineNamed(
    conversation,
    person,
    orders.flatMap(({ items }) => items),
  );
  const order = only(orders) ?? orders.find(({ items }) => line && items.includes(line));
  if (!order) return kind;
  const held = sum(order.items.filter(({ sku }) => sku === line?.sku).map(({ quantity }) => quantity));
  const items: ChosenItem[] | undefined = line && [{ sku: line.sku, quantity: held === 1 ? 1 : undefined }];
  return { ...kind, reason: kind.reason ?? reasonOn(order, kind, person), orderId: order.id, items };
}

/** Nothing that both state differs. */
export function agreesWith(described: Meaning, { reason, orderId, wants, items }: Meaning): boolean {
  const agree = <T>(one?: T, other?: T): boolean => one === undefined || other === undefined || one === other;
  const [line] = described.items ?? [];
  return (
    agree(reason, described.reason) &&
    agree(orderId, described.orderId) &&
    agree(wants, described.wants) &&
    (items ?? []).every(({ sku, quantity }) => agree(sku, line?.sku) && agree(quantity, line?.quantity))
  );
}

/** A choice says nothing but what the description settles. */
export function followsFrom(described: Meaning, means: Meaning): boolean {
  const { reason, orderId, wants, items, exchangeFor, topic } = means;
  const [line] = described.items ?? [];
  return (
    (!topic ||
      topic === described.wants ||
      topic === (described.reason && TOPIC_OF_REASON[described.reason])) &&
    !exchangeFor &&
    (!reason || reason === described.reason) &&
    (orderId === undefined || orderId === described.orderId) &&
    (!wants || wants === described.wants) &&
    (items ?? []).every(
      ({ sku, quantity }) => sku === line?.sku && (quantity ?? line.quantity) === line.quantity,
    )
  );
}
