import { DAY, plus, termsOf } from '@redress/contracts';
import { NOW, aQuote, given } from '@redress/testing';
import { openCase, receiveMessage } from '../conversations/messages';
import { answerOffer } from '../offers/consent';
import { showOffer } from '../offers/proposals';
import { closeOffer } from '../offers/voiding';
import { sendReceipt } from '../receipts/receipts';
import { awaitShop, endShopAction } from '../shop-actions/shop-actions';
import { caseStream } from './case-stream';
import { viewOf } from './case-view';

export const ADDRESS = { line1: '1 Elm St', city: 'Leeds', postalCode: 'LS1', country: 'GB' };
export const DUE_BY = plus(NOW, 2 * DAY);

export const hoodies = (size, amount, quantity = 1) => [
  { sku: size, name: `Hoodie (${size})`, quantity, amount },
];
const noMoney = { items: hoodies('M', 5000), shipping: 0, amount: 0, refunds: [] };
const back = { amount: 1000, refunds: [{ refundId: 'r1', paymentId: 'ch_o1', amount: 1000 }] };
const swap = { ...noMoney, reason: 'CHANGED_MIND', remedy: 'exchange', returnRequired: true };
const move = {
  ...noMoney,
  reason: 'CHANGE_ADDRESS',
  remedy: 'address_change',
  items: [],
  addressDigest: 'd',
};

export const QUOTES = {
  exchange: aQuote({ ...swap, sends: hoodies('L', 5000) }),
  dearer: aQuote({ ...swap, sends: hoodies('XL', 5500), balanceDue: 500 }),
  reshipment: aQuote({ ...noMoney, reason: 'MISSING_ITEM', remedy: 'reshipment', sends: noMoney.items }),
  credit: aQuote({ ...noMoney, remedy: 'store_credit', credit: 5000 }),
  edit: aQuote({
    ...noMoney,
    ...back,
    reason: 'CHANGE_ORDER',
    remedy: 'order_edit',
    sends: hoodies('S', 4000),
  }),
  address: aQuote(move),
  ownAddress: aQuote({ ...move, orderId: undefined, currency: 'XXX' }),
};

export const opened = given(caseStream, 'k').after((state) =>
  openCase(state, 'c1', { text: 'about my hoodie' }),
);

export const offered = (quote) =>
  opened.after((state) =>
    showOffer(state, { turn: 1, quote, personal: quote.addressDigest && { address: ADDRESS } }),
  );

export const answers = (answer) => (state, now) =>
  answerOffer(state, { offerId: 'q1', decision: 'approve', ...answer }, now);
export const approved = (quote) => offered(quote).after(answers({ terms: termsOf(quote) }));

export const ofQuote = { caseId: 'k', quoteId: 'q1', orderId: 'o1' };
export const writes = (text) => (state) => receiveMessage(state, text);
export const voided = (cause) => (state) => closeOffer(state, { ...ofQuote, cause });
export const asksShop =
  (quoteId = 'q1') =>
  (state) =>
    awaitShop(state, { caseId: 'k', quoteId, action: { kind: 'ship', dueBy: DUE_BY } });
export const shopSays =
  (outcome, more = {}) =>
  (state) =>
    endShopAction(state, { ...ofQuote, kind: 'ship', outcome, ...more });
export const paid =
  ({ id: quoteId, refunds: [{ refundId: id, amount }] }) =>
  (state) =>
    sendReceipt(state, {
      caseId: 'k',
      quoteId,
      refund: { id, orderId: 'o1', amount, currency: 'USD', status: 'succeeded', gatewayId: `re_${id}` },
      settlementTime: '5 days',
    });

export const seen = (story) => viewOf(story.state);
export const lastWords = (story) => seen(story).messages.at(-1).text;
export const templatesSent = (story) => story.events.flatMap(({ data }) => data.templates ?? []);
export const causes = (story) => seen(story).tickets.map(({ cause }) => cause);
export const dataOf = (story, wanted) => story.events.find(({ type }) => type === wanted)?.data;
