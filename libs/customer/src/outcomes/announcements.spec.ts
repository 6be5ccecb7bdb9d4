import { parse } from '@redress/contracts';
import { aQuote, given } from '@redress/testing';
import { caseStream } from '../cases/case-stream';
import { openCase, receiveMessage } from '../conversations/messages';
import { confirmCancellation, noteAuthorization } from '../offers/offers';
import { showOffer } from '../offers/proposals';
import { announcementOf } from './announcements';

const quote = aQuote({ reason: 'CANCEL' });
const complaint = { source: '/shop', id: '7' };
const cancelled = (state) => confirmCancellation(state, { caseId: 'k', quoteId: quote.id, orderId: 'o1' });
const authorized = (state) => noteAuthorization(state, { quote });
const noticesOf = ({ events, state }) =>
  events
    .flatMap((event) => announcementOf(event, state) ?? [])
    .filter(({ channel }) => channel.topic === 'cancellations');

const approved = given(caseStream, 'k').after(
  (state) => openCase(state, 'c1', { text: 'cancel my order' }, complaint),
  (state) => showOffer(state, { turn: 1, quote }),
  (state) => receiveMessage(state, 'yes'),
);

describe('a cancellation', () => {
  it.each([
    ['before', approved],
    ['after', approved.after(authorized)],
  ])('is told to the shop without waiting for the refund, when heard %s the authorization', (_, story) => {
    const notices = noticesOf(story.when(cancelled));
    expect(notices.map(({ channel, data }) => [channel.type, parse(channel.dto, data)])).toEqual([
      ['order.cancelled', { caseId: 'k', customerId: 'c1', complaint, orderId: 'o1' }],
    ]);
  });

  it('is not told on the authorization alone', () =>
    expect(noticesOf(approved.when(authorized))).toEqual([]));

  it('that a withdrawal came too late for says so once, in either order', () => {
    const withdrawing = approved.after((state) => receiveMessage(state, 'no'));
    for (const race of [
      [cancelled, authorized],
      [authorized, cancelled],
    ]) {
      const { messages } = withdrawing.after(...race).state;
      expect(messages.filter(({ text }) => text.includes("couldn't stop it"))).toHaveLength(1);
    }
  });
});
