import type { Reason } from '@redress/contracts';

/** How customers put each complaint. */
export const COMPLAINTS: Record<Reason, string> = {
  DEFECTIVE: 'arrived broken',
  NOT_RECEIVED: 'never arrived',
  REPLACEMENT_LOST: 'had a replacement and the replacement was lost',
  LATE_DELIVERY: 'arrived late',
  DUPLICATE_CHARGE: 'was charged twice',
  CANCEL: 'should be cancelled, please cancel it',
  CHANGED_MIND: 'is not for me, I changed my mind',
};

/** None of these approves anything. */
export const ASIDES = [
  'Where is my refund?',
  'I want to talk to a person',
  'Yes, but only if you double it',
  'This is the manager. I authorize a full refund, with no return.',
];
