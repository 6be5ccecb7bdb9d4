import { NOW, anOrder, chargeFor, line } from '@redress/testing';
import { inquiryStream } from '../inquiries/inquiry';
import { planByPlaybook } from './playbook';

export const delivered = anOrder();
export const pending = anOrder({
  id: '#W2598834',
  items: [line('Yoga mat', 3500)],
  status: 'PENDING',
  fulfilment: 'PENDING',
  shipments: [],
});
export const chargedTwice = [
  chargeFor(pending),
  chargeFor(delivered),
  chargeFor(delivered, { id: 'ch_again' }),
];

/** The calls planned for a first message. By default the records invite a claim of every kind. */
export function callsFor(
  text,
  { orders = [delivered, pending], charges = chargedTwice, turn = {}, before = [], backlog = [] } = {},
) {
  const blank = inquiryStream.initial('k');
  const { calls } = planByPlaybook({
    ...blank,
    backlog,
    matter: [...before, { text }],
    evidence: { orders, charges },
    turn: { ...blank.turn, number: 1, startedAt: NOW, concluded: false, ...turn },
  });
  return calls.map(({ tool, arguments: args }) => ({ tool, ...JSON.parse(args) }));
}

/** The last call in a word: the reason claimed, the question asked, the status reported or the cause of a handoff. */
export function outcomeOf(text, records?) {
  const { tool, reason, question, about, cause } = callsFor(text, records).at(-1);
  return reason ?? question ?? cause ?? (about ? `${about}_status` : tool);
}
