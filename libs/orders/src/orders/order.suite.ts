import { DAY, plus } from '@redress/contracts';
import { NOW, anOrder, given, line } from '@redress/testing';
import { answerOnOrder } from '../shop-actions/answering';
import { requestOnOrder } from '../shop-actions/requesting';
import { orderStream } from './order';
import { recordOrder } from './record-order';

export const HOME = { line1: '1 Elm Street', city: 'Leeds', postalCode: 'LS1 1AA', country: 'GB' };
export const OFFICE = { ...HOME, line1: '2 Mill Lane' };
export const [KETTLE, TOASTER, MUG] = [line('Kettle', 3000), line('Toaster', 4000), line('Mug', 500)];

export const figuresOf = (...items) => ({
  items,
  shipping: { method: 'Standard', fee: 0 },
  discount: 0,
  tax: 0,
  total: items.reduce((total, { unitPrice, quantity }) => total + unitPrice * quantity, 0),
});

const { id, fulfilment: _, ...sample } = anOrder();
export const facts = {
  ...sample,
  ...figuresOf(KETTLE, TOASTER),
  status: 'PENDING',
  shipments: [],
  shippingAddress: HOME,
};

export const put =
  (change = {}) =>
  (order) =>
    recordOrder(order, { ...facts, ...change });

export const pending = given(orderStream, id).after(put());

/** The quote and the action share the name. */
export const authorization = (name, kind, change = {}) => ({
  caseId: 'k',
  quoteId: name,
  customerId: facts.customerId,
  action: { id: name, kind, orderId: id, currency: 'USD', dueBy: plus(NOW, DAY) },
  knownQuoteIds: [],
  ...change,
});

export const ask =
  (name, kind, change = {}) =>
  (order) =>
    requestOnOrder(order, authorization(name, kind, change));

export const edit = (name, before, after, change = {}) =>
  ask(name, 'edit_lines', { edit: { before, after: figuresOf(...after) }, ...change });

export const readdress = (name, address) => ask(name, 'change_address', { personal: { address } });

export const answer =
  (name, outcome = 'done', note?) =>
  (order, now) =>
    answerOnOrder(order, name, { outcome, note }, now);
