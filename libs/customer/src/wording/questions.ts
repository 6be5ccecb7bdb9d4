import type { OrderSummary, Question, Reply } from '@redress/contracts';
import { isNumbered } from '../conversations/choices';
import { phrase, type Phrase } from '../templates/phrase';
import { lineOf, menuOf, type Menu } from './choices';
import type { Statement } from './framing';
import { described } from './orders';

/** An agent one release behind sends no choices, and its question is asked without them. */
export function asking(question: Question, { asks, choices, orders = [], variants }: Reply): Statement {
  const menu = asks && choices && menuOf(asks, choices, orders, variants);
  if (question === 'which_order') return { body: [whichOrder(orders, menu)], menu };
  const body = questionOf(question, orders, menu);
  if (!menu || !isNumbered(menu.asks, choices)) return { body, menu };
  return { body, question: listOf(menu), menu };
}

export const listOf = ({ options }: Menu): Phrase[] =>
  options.map(({ label }, place) => lineOf(label, place));

function whichOrder(orders: readonly OrderSummary[], menu?: Menu): Phrase {
  const choices = [
    ...orders.map((each, place) => phrase('order_choice', { number: place + 1, ...described(each) })),
    ...(menu ? listOf(menu).slice(orders.length) : []),
  ];
  const { reason, topic } = menu?.options[0]?.means ?? {};
  return phrase((reason ?? topic) ? 'which_order_only' : 'which_order', { choices });
}

function questionOf(question: Question, [order]: readonly OrderSummary[], menu?: Menu): Phrase[] {
  if (menu?.asks === 'guess') return [phrase('is_it_this')];
  if (menu?.asks === 'wish') return [phrase('what_is_wanted')];
  if (menu?.asks === 'variant') return [phrase('which_variant')];
  const asked = order?.items.find(({ sku }) => sku === menu?.options[0]?.means.items?.[0]?.sku);
  if (menu?.asks === 'quantity' && asked)
    return [phrase('how_many', { count: asked.quantity ?? 1, item: asked.name })];
  if (question === 'which_items') {
    const several = menu ? [phrase('pick_several')] : [];
    return [
      ...(order ? [phrase('order_contents', described(order))] : []),
      phrase('which_items'),
      ...several,
    ];
  }
  if (question === 'how_can_i_help') return [phrase('how_can_i_help')];
  return [menu ? phrase('what_is_it_about') : whatIsWrong(order)];
}

const whatIsWrong = (order?: OrderSummary): Phrase =>
  order ? phrase('what_is_wrong_with_order', described(order)) : phrase('what_is_wrong');
