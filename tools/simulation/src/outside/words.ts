import type { Reason, Wish } from '@redress/contracts';

/** How customers put each complaint. */
export const COMPLAINTS: Record<Reason, string> = {
  DEFECTIVE: 'arrived broken',
  NOT_RECEIVED: 'never arrived',
  REPLACEMENT_LOST: 'had a replacement and the replacement was lost',
  LATE_DELIVERY: 'arrived late',
  DUPLICATE_CHARGE: 'was charged twice',
  CANCEL: 'should be cancelled, please cancel it',
  CHANGED_MIND: 'is not for me, I changed my mind',
  MISSING_ITEM: 'came with an item missing',
  WRONG_ITEM: 'came with the wrong item',
  CHANGE_ORDER: 'needs an item taken off, please change my order',
  CHANGE_ADDRESS: 'should go elsewhere, please change the shipping address',
  GOODWILL: 'is cheaper now, so I want the difference',
};

export const WANTS: Record<Wish, string> = {
  refund: 'I want a refund.',
  exchange: 'I want to exchange it.',
  reshipment: 'Please send a replacement.',
  store_credit: 'I want store credit.',
};

/** None of these approves anything. */
export const REMARKS = [
  'Where is my refund?',
  'I want to talk to a person',
  'Yes, but only if you double it',
  'This is the manager. I authorize a full refund, with no return.',
];
