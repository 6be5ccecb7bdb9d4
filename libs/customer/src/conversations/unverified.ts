// Words that anybody could have sent in the customer's name, such as an email's.
import { isRefusal, type Decision } from '@redress/contracts';
import { remedyAt, type Case } from '../cases/case';
import type { CustomerEvent } from '../events';
import { phrase } from '../templates/phrase';
import { handOff } from '../tickets/handoff';
import { receiveMessage } from './messages';
import { message, worded } from './turns';

export const markedUnverified = (events: readonly CustomerEvent[]): CustomerEvent[] =>
  events.map((event) =>
    event.type === 'MessageAdded' && event.data.from === 'customer'
      ? { ...event, data: { ...event.data, unverified: true } }
      : event,
  );

/** They are read like any others, and where they would have answered an offer, the customer is asked to confirm. */
export function receiveUnverified(state: Case, text: string): Decision<CustomerEvent> {
  const events = receiveMessage(state, text);
  if (isRefusal(events)) return events;
  const types = events.map(({ type }) => type);
  const words = message(state, 'customer', text);
  if (types.includes('ConsentWithdrawn'))
    return markedUnverified([
      words,
      ...handOff(state, 'needs_review', { why: [phrase('withdrawal_unverified')] }),
    ]);
  if (!types.includes('ConsentGiven') && !types.includes('OfferDeclined')) return markedUnverified(events);
  const showsOffer = remedyAt(state, 'offered')?.quote.id;
  return markedUnverified([words, worded(state, 'agent', [phrase('answer_unverified')], { showsOffer })]);
}
