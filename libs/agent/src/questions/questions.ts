import type { Order, Question, Reply } from '@redress/contracts';
import type { Exchange, Inquiry } from '../inquiries/inquiry';
import { itemChoices, orderChoices, topicChoices, wishChoices, type Asking } from './choices';
import { candidatesFor, settingOf } from '../playbook/draft';
import { summaryOf } from '../tools/status-reports';

export type AskedQuestion = Question | 'what_is_wanted';

const MAX_REPEATS = 2;
/** Bounds a model that keeps asking a customer who keeps picking. */
const MAX_QUESTIONS = 12;

const aboutOf = ({ asks, template }: Reply): string => (asks === 'guess' ? 'topic' : (asks ?? template));

/** The limit is on asking the same thing again. A picked choice is progress, and starts the count anew. */
export function hasAskedEnough({ matter }: Inquiry, next: Reply): boolean {
  const questionsIn = (exchanges: readonly Exchange[]): Reply[] =>
    exchanges.flatMap(({ asked }) => asked ?? []);
  const sincePick = matter.slice(
    Math.max(
      0,
      matter.findLastIndex(({ picked }) => picked),
    ),
  );
  const asked = [...questionsIn(sincePick), next].map(aboutOf);
  return asked.length - new Set(asked).size > MAX_REPEATS || questionsIn(matter).length >= MAX_QUESTIONS;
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
