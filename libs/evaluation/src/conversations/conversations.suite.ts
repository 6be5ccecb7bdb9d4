import { parse } from '@redress/contracts';
import { Conversation } from './conversation';

export const mugs = (quantity?) => ({ sku: 'MUG', quantity });
export const LAMP = { sku: 'LAMP', quantity: 1 };
export const BROKEN_MUG = { reason: 'DEFECTIVE', orderId: 'A', items: [mugs(1)] };

const ORDER = {
  status: 'DELIVERED',
  items: [
    { ...mugs(4), name: 'Mug', unitPrice: 900 },
    { ...LAMP, name: 'Lamp', unitPrice: 3000 },
  ],
};

export const needing = (needs, changes = {}) =>
  parse(Conversation, {
    name: 'a conversation',
    orders: [
      { ...ORDER, id: 'A' },
      { ...ORDER, id: 'B', timesCharged: 2 },
    ],
    opens: 'hello',
    needs,
    ...changes,
  });

export const offerOf = (claim, changes = {}) => ({
  id: 'q1',
  claim,
  items: claim.items ?? [mugs(4), LAMP],
  amount: 900,
  needsException: false,
  approved: false,
  ...changes,
});

export const PAID = { quoteId: 'q1', orderId: 'A', amount: 900 };

export const exchanges = (count) =>
  Array.from({ length: count }, () => [{ from: 'customer' }, { from: 'agent' }]).flat();

export const recordOf = (changes = {}) => ({
  transcript: exchanges(1),
  offers: [],
  denials: [],
  replies: [],
  refunds: [],
  ...changes,
});
