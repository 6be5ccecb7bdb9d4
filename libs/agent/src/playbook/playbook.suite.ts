import { anOrder, chargeFor, given, line, shipment } from '@redress/testing';
import { sessionStream } from '../sessions/session-stream';
import { playbookStep, told } from '../sessions/session.suite';

export const holding = (id, items, rest = {}) => anOrder({ ...rest, id, items });
export const UNSENT = { status: 'PENDING', fulfilment: 'PENDING', shipments: [] };
export const LOST = { status: 'SHIPPED', fulfilment: 'SHIPPED', shipments: [shipment('lost', 2)] };

export const delivered = anOrder();
export const pending = holding('#W2598834', [line('Yoga mat', 3500)], UNSENT);
export const chargedTwice = [
  chargeFor(pending),
  chargeFor(delivered),
  chargeFor(delivered, { id: 'ch_again' }),
];

/** Plays the playbook's first step on each message. A number stands for picking that choice. By default the records invite every claim. */
export function converse(
  messages,
  { orders = [delivered, pending], charges = chargedTwice, ...request } = {},
) {
  return [messages].flat().reduce(
    (story, message) => {
      const picked =
        typeof message === 'number' ? story.events.at(-1).data.reply.choices[message - 1] : message.picks;
      const text = picked ? 'A label' : message;
      return told(orders, text, { ...request, story, charges, picked }).when(playbookStep);
    },
    request.story ?? given(sessionStream, 'k'),
  );
}

export const moveAfter = (messages, records?) => converse(messages, records).events.at(-1).data;

/** The last move in a word or two: the reason claimed, the question asked, the reply given or the topic handed off. */
export function outcomeOf(messages, records?) {
  const { claim, reply, topic } = moveAfter(messages, records);
  if (claim) return claim.reason;
  if (!reply) return `person: ${topic}`;
  return reply.asks ? `ask: ${reply.asks === 'guess' ? 'topic' : reply.asks}` : reply.template;
}

export const choicesAfter = (messages, records?) => moveAfter(messages, records).reply.choices;
