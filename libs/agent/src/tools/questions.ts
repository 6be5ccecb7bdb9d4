import type { Order, Question, Reply } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { itemChoices, orderChoices, topicChoices, wishChoices, type Asking } from '../playbook/choices';
import { candidatesFor } from '../playbook/draft';
import { settingOf } from '../playbook/understanding';
import { summaryOf } from './status-reports';

export type AskedQuestion = Question | 'what_is_wanted';

const MAX_QUESTIONS = 3;
/** Bounds a model that keeps asking a customer who keeps picking. */
const MAX_WITH_PICKS = 12;

/** A picked choice is progress, so the question that it answered does not count. */
export function hasAskedEnough({ matter }: Inquiry): boolean {
  const answers = matter.filter((_, at) => matter[at - 1]?.asked);
  return answers.filter(({ picked }) => !picked).length >= MAX_QUESTIONS || answers.length >= MAX_WITH_PICKS;
}

/** The question with its choices. Its template is the one that a Customer service one release behind would ask. */
export function questionFor(inquiry: Inquiry, question: AskedQuestion, named: readonly Order[]): Reply {
  const setting = settingOf(inquiry);
  const orders = named.length > 0 ? named : candidatesFor(setting.draft, inquiry);
  const [order, ...others] = orders;
  const reply = (template: Question, { asks, choices }: Asking): Reply => {
    const ids = new Set([
      ...choices.flatMap(({ orderId }) => orderId ?? []),
      ...(asks !== 'order' && order && others.length === 0 ? [order.id] : []),
    ]);
    const shown = [...ids].flatMap((id) => inquiry.evidence.orders.filter((each) => each.id === id));
    return { template, asks, choices, orders: shown.map(summaryOf) };
  };
  if (question === 'what_is_wanted') return reply('how_can_i_help', wishChoices(setting));
  if (question === 'which_items' && order && others.length === 0)
    return reply(question, itemChoices(setting, order));
  if (question === 'which_items' || question === 'which_order')
    return reply('which_order', orderChoices(setting, orders));
  return reply(question, topicChoices(setting));
}
