import { affirmed, anyOf, followedBy, type Words } from './phrases';
import { GOODS, subjectOf } from './subjects';

const STOP =
  'stop, void, withdraw, abort, revoke, retract, discontinue, scrap, terminate, annul, halt, back out';
const CANCEL = 'cancel, cancelling, canceling, cancellation, cancelation, call off';

const cancelling = affirmed(CANCEL);
const plainlyStops = followedBy(STOP, 'my order, the order, this order, my purchase, the purchase', 2);
const ofRemedy = followedBy(
  CANCEL,
  'my refund, the refund, my return, the return, my replacement, the replacement, my request, my complaint',
  1,
);
const stopsGoods = followedBy(STOP, GOODS, 4);
const deletesOrder = anyOf('delete my order, delete the order, delete this order, delete order');
const cancelled = affirmed('cancelled, canceled');
const wishing = anyOf('please, want, need, needs, like, get, can, could, help, how, be, have it, have my');
const unwanted = anyOf(`afford, cant pay, longer pay, able to pay, not ship, dont ship, not send, dont send,
  not process, dont process, go ahead, not want, dont want`);
const outgrown = followedBy('no longer, dont need, not need', 'order, purchase', 6);
const slip = affirmed('by mistake, by accident, accidentally, mistakenly');
const ordering = anyOf('ordered, bought, placed');

const doneAlready =
  anyOf(`been cancelled, been canceled, was cancelled, was canceled, got cancelled, you cancelled,
  did you cancel, cancellation without, been processed, undo, status`);
const askingTerms =
  anyOf(`cancellation fee, cancellation fees, cancellation charge, cancellation charges, fee for,
  fee to, charge for, charge to, penalty, penalties, how long do, how many, deadline`);
const stillShopping =
  anyOf(`add, remove, swap, switch, edit, modify, change, discount, offer, to order, to buy,
  to place, else, error`);

/** The "no" of "no cancel my order" denies nothing. */
export const saysCancel = (words: Words): boolean =>
  cancelling(words[0] === 'no' && words[1] === 'cancel' ? words.slice(1) : words);

export const plainlyCallsOff = (clause: Words): boolean => saysCancel(clause) || plainlyStops(clause);

export function mayCallOff(clause: Words, sentence: Words): boolean {
  if (subjectOf(clause) === 'other' || ofRemedy(clause) || doneAlready(clause) || askingTerms(clause))
    return false;
  if (saysCancel(clause) || deletesOrder(clause)) return true;
  // "I need it cancelled" asks, and "it is cancelled" only tells.
  if (cancelled(clause)) return wishing(clause);
  return (
    !stillShopping(sentence) &&
    (stopsGoods(clause) || unwanted(clause) || outgrown(clause) || (slip(clause) && ordering(clause)))
  );
}
