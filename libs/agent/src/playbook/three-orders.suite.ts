import { aQuote, anOrder, line } from '@redress/testing';
import { playbookStep, policyRules } from '../sessions/session.suite';
import { UNSENT, converse, holding } from './playbook.suite';

export const orders = [
  anOrder(),
  holding('o2', [line('Desk lamp', 3100)]),
  holding('o3', [line('Yoga mat', 3500)], UNSENT),
];
export const records = { orders, charges: [] };
export const claimed = (text, known = orders) => converse(text, { ...records, orders: known });
export const proposed = (text, known?) =>
  claimed(text, known).after(policyRules({ quote: aQuote() }), playbookStep);

/** What the next step sets aside, and how it ends. */
export function outcomeOf(story) {
  const { state, events } = story.when(playbookStep);
  const { reply, cause, claim } = events.at(-1).data;
  return [state.backlog.map(({ text }) => text), reply?.asks ?? reply?.template ?? cause ?? claim.orderId];
}
