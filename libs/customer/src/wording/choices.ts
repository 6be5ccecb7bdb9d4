import {
  type ChosenItem,
  type ItemName,
  type Meaning,
  type NamedUnits,
  type OrderSummary,
  type QuestionKind,
  type Reason,
  type Units,
  type Wish,
} from '@redress/contracts';
import { isTemplateName, type TemplateName } from '../templates/defaults';
import { phrase, type Phrase } from '../templates/phrase';
import { isAboutSomeGoods } from './basis';
import { described } from './orders';
import { counted, listed } from './phrases';

/** A question's choices, each with the label that says what picking it means. */
export interface Menu {
  asks: QuestionKind;
  options: { label: Phrase; means: Meaning }[];
}

const REASON_LABELS = {
  DEFECTIVE: 'choice_defective',
  CHANGED_MIND: 'choice_changed_mind',
  NOT_RECEIVED: 'choice_not_received',
  REPLACEMENT_LOST: 'choice_replacement_lost',
  LATE_DELIVERY: 'choice_late_delivery',
  DUPLICATE_CHARGE: 'choice_duplicate_charge',
  CANCEL: 'choice_cancel',
  MISSING_ITEM: 'choice_missing_item',
  WRONG_ITEM: 'choice_wrong_item',
  CHANGE_ORDER: 'choice_change_order',
  CHANGE_ADDRESS: 'choice_change_address',
  GOODWILL: 'choice_discount',
} as const satisfies Record<Reason, TemplateName>;

export function menuOf(
  asks: QuestionKind,
  meanings: readonly Meaning[],
  orders: readonly OrderSummary[],
  variants: readonly NamedUnits[] = [],
): Menu {
  const isOfOffer = meanings.some(({ decision }) => decision !== undefined);
  const options = meanings.flatMap((means) => {
    if (isOfOffer && means.wants === 'refund') return [{ label: phrase('choice_go_on'), means }];
    if (asks === 'variant' && means.exchangeFor)
      return [{ label: variantLabel(means.exchangeFor, variants), means }];
    const label = labelOf(
      asks,
      means,
      orders.find(({ id }) => id === means.orderId),
    );
    // A newer agent may offer a topic that has no words here. "Something else" covers it.
    return label ? [{ label, means }] : [];
  });
  return { asks, options };
}

export const lineOf = (label: Phrase, place: number): Phrase =>
  phrase('choice_line', { number: place + 1, label });

function variantLabel(wanted: readonly Units[], variants: readonly NamedUnits[]): Phrase {
  const names = wanted.map(({ sku, quantity }) =>
    counted({ name: variants.find((variant) => variant.sku === sku)?.name ?? sku, quantity }),
  );
  return phrase('choice_items', { items: listed(names) });
}

/** A choice that settles the wish as well says so. */
function reasonLabel(reason: Reason, wants: Wish = 'refund'): Phrase {
  if (wants === 'refund') return phrase(REASON_LABELS[reason]);
  const topic = phrase(reason === 'CHANGED_MIND' ? 'choice_send_back' : REASON_LABELS[reason]);
  return phrase('choice_with_wish', { topic, label: phrase(`wish_${wants}`) });
}

const namedLabel = (name: string): Phrase | undefined =>
  isTemplateName(name) ? { name, values: {} } : undefined;

function labelOf(asks: QuestionKind, means: Meaning, order?: OrderSummary): Phrase | undefined {
  const { items, topic, reason, wants, decision } = means;
  if (topic === 'person') return phrase('choice_something_else');
  if (topic === 'thanks') return phrase('choice_thanks');
  if (order && asks === 'order') return phrase('choice_order', described(order));
  if (order && items && (asks === 'items' || asks === 'quantity')) {
    if (asks === 'items' && isWholeOrder(items, order)) return phrase('choice_whole_order');
    // A quantity question is about the first of its items.
    return phrase('choice_items', { items: goodsOf(asks === 'items' ? items : items.slice(0, 1), order) });
  }
  const label =
    reason && asks !== 'wish'
      ? reasonLabel(reason, wants)
      : namedLabel(`choice_${decision ?? wants ?? topic ?? ''}`);
  if (!label) return undefined;
  if (!order || asks === 'wish') return label;
  // These reasons are about some of the goods, so the whole order's must not be listed beside them.
  if (!items && isAboutSomeGoods(reason) && order.items.length > 1)
    return phrase('choice_of_order', { topic: label, order: order.id });
  const goods = items ? goodsOf(items, order) : described(order).items;
  return phrase('choice_of_goods', { topic: label, items: goods, order: order.id });
}

const isWholeOrder = (items: readonly ChosenItem[], order: OrderSummary): boolean =>
  order.items.length > 1 &&
  order.items.every((line) =>
    items.some(({ sku, quantity }) => sku === line.sku && quantity === line.quantity),
  );

function goodsOf(items: readonly ChosenItem[], order: OrderSummary): string {
  return listed(
    items.map(({ sku, quantity }) => {
      const line = order.items.find((each) => each.sku === sku) ?? { name: sku };
      const name = hasNamesake(line, order) ? `${line.name} (${sku})` : line.name;
      return quantity === 1 && line.quantity !== 1 ? `1 × ${name}` : counted({ name, quantity });
    }),
  );
}

const hasNamesake = (line: ItemName, { items }: OrderSummary): boolean =>
  items.some((other) => other !== line && other.name === line.name);
