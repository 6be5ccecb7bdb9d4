import { affirmed, anyOf, followedBy, places, type Words } from './phrases';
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

const cancels = places('cancel, cancelling, canceling');
const anOrder = anyOf(`${GOODS}, 0, delivery, shipping, thing, lot, same, request`);
const aDeterminer = anyOf('my, our, the, a, an, his, her');
const recounting = anyOf('had to cancel, made me cancel, forced to cancel, forced me to cancel');
const aButton = anyOf('cancel button, cancel key, cancellation button');
const anyOrderIn = anyOf('order, purchase');
const waiting = anyOf('afford to wait, afford to keep waiting, afford another delay, afford the delay');

const namesFeature = (words: Words, at: number): boolean =>
  ['noise', 'active', 'echo'].includes(words[at - 1] ?? '') ||
  (words[at - 1] === 'the' && words[at + 1] === 'on' && !anyOrderIn(words));

/** "Noise cancelling" is what headphones do, and asks for nothing. */
export const withoutFeatureName = (words: Words): string[] =>
  words.filter((word, at) => !(word.startsWith('cancel') && namesFeature(words, at)));

/** The "dinner party" of "cancel my dinner party". Only the customer's orders can tell whether it is a product. */
export function otherThingCancelled(clause: Words): Words | undefined {
  const objects = cancels(clause).map((at) => clause.slice(at + 1, at + 7));
  const isOther = (object: Words): boolean => aDeterminer(object.slice(0, 1)) && !anOrder(object);
  return objects.every(isOther) ? objects[0] : undefined;
}

/** As in "the cancel button is stuck" and "I had to cancel my party". */
const onlyMentionsCancel = (clause: Words): boolean =>
  (aButton(clause) && !anyOrderIn(clause)) ||
  (recounting(clause) && otherThingCancelled(clause) !== undefined);

/** The "no" of "no cancel my order" denies nothing. */
export const saysCancel = (words: Words): boolean =>
  cancelling(words[0] === 'no' && words[1] === 'cancel' ? words.slice(1) : words);

export const plainlyCallsOff = (clause: Words): boolean => saysCancel(clause) || plainlyStops(clause);

export function mayCallOff(clause: Words, sentence: Words): boolean {
  if (subjectOf(clause) === 'other' || ofRemedy(clause) || doneAlready(clause) || askingTerms(clause))
    return false;
  if (onlyMentionsCancel(clause)) return false;
  if (saysCancel(clause) || deletesOrder(clause)) return true;
  // "I need it cancelled" asks, and "it is cancelled" only tells.
  if (cancelled(clause)) return wishing(clause);
  return (
    !stillShopping(sentence) &&
    !waiting(clause) &&
    (stopsGoods(clause) || unwanted(clause) || outgrown(clause) || (slip(clause) && ordering(clause)))
  );
}
