// The classifier guesses. Where a guess could move money or pass over a plea for a person, plain words decide.
import type { Intent } from './examples';
import { isNegated } from './spelling';

type Words = readonly string[];

/** Where any of some phrases, separated by commas, begins. */
function places(list: string): (words: Words) => number[] {
  const phrases = list.split(',').map((phrase) => phrase.trim().split(' '));
  return (words) =>
    words.flatMap((_, at) =>
      phrases.some((phrase) => phrase.every((word, i) => words[at + i] === word)) ? [at] : [],
    );
}

export function anyOf(list: string): (words: Words) => boolean {
  const find = places(list);
  return (words) => find(words).length > 0;
}

function affirmed(list: string): (words: Words) => boolean {
  const find = places(list);
  return (words) => find(words).some((at) => !isNegated(words, at));
}

const money =
  anyOf(`charge, charged, charges, charging, bill, billed, billing, debit, debited, deducted, i paid twice,
  have paid, paid for, paid double, paid 0, paid two, payment, payments, transaction, transactions,
  money, amount, statement, invoice, overcharged`);
const repetition =
  affirmed(`twice, double, doubled, duplicate, duplicated, duplicates, times, than once, than one, multiple,
  more then once, more then one, repeat, repeated, identical, same charge, same payment, same transaction, the same, second charge,
  second payment, second time, two charges, two payments, two transactions, 0 charges, 0 payments`);
const ofBatteries = anyOf(
  'battery, died, dead, charge it, charged it, charged them, i charged the, i charged my, ive charged, i have charged',
);
const notMoney = anyOf(
  `double check, duplicate receipt, duplicate invoice, copy, twice a, times a, same day`,
);
const failing = anyOf('fail, fails, failed, failing, failure, failures, tried, attempted');
const taken = anyOf('charged, charges, billed, debited, deducted, taken, took, went through');
const deniesCharge =
  anyOf(`not charged, wasnt charged, never charged, not been charged, havent been charged, not billed,
  wasnt billed, didnt charge, not charge, dont charge, didnt pay, not pay, dont think, not think`);
const fault =
  affirmed(`wrong, mistake, off, overcharged, too much, too high, extra, strange, error, problem, issue,
  incorrect, unexpected, not right`);
const REFUND = `refund, refunds, refunded, money, reimburse, reimbursed, reimbursement, compensation, rebate,
  restitution, pay me back`;
const refund = affirmed(REFUND);
const aboutRefund = anyOf(REFUND);
const cancelling = affirmed(
  `cancel, cancelling, canceling, cancellation, call off, stop my order, stop the order, void, withdraw`,
);
const cancelled = affirmed('cancelled, canceled');
const wishing = anyOf('please, want, need, like, get, can, could, help, how, be, have it, have my');
const slip = affirmed('by mistake, by accident');
const ordering = anyOf('ordered, bought, placed');
const cancelledAlready = anyOf(
  'been cancelled, been canceled, was cancelled, was canceled, got cancelled, you cancelled',
);
const unwanted = anyOf(`afford, cant pay, longer pay, able to pay, not ship, dont ship, not send, dont send,
  not want order, not want purchase, not want this, not want the, not want my, dont want order,
  dont want this, dont want the, dont want my`);
const changesOrder = anyOf('add, remove, swap, switch, edit, modify, change');
const givingBack = affirmed(
  'return, returning, back, mind, heart, small, big, large, tight, cheaper, unwanted',
);
const disliking = anyOf(
  'not fit, doesnt fit, dont fit, no longer, anymore, any more, dont need, like it, like the, is not for me',
);
const notAnOrder = anyOf('newsletter, subscription, account, membership, emails, card, profile');
const signingIn = anyOf('password, passcode, pass code, pin, login, log in, website, app, checkout, coupon');
const aboutTheListener = anyOf('you are, youre');
const spared = anyOf('without damage, without any damage, no damage');
const anOrder = anyOf('order, purchase');

const hypothetical =
  anyOf(`what if, happens if, in case, policy, policies, ever, usually, in what, in which, what cases,
  which cases, situations, circumstances, if i get, if i bought, if i buy, if i order, if i am,
  if i were, if it arrives, will i be, would i, will you charge, do you charge, refund if, back if`);

const askingWhy = anyOf('why would');
const shopping = anyOf(`want to buy, want buy, like to buy, want to purchase, like to purchase, going to buy,
  planning to buy, before i buy, before buying, before i order, before ordering`);
const owning = anyOf(`my, bought, ordered, arrived, came, received, another, new, again, instead, elsewhere,
  replacement, refund, cancel, return, charged`);

/** It is about what might happen, or about something not yet bought. */
const supposing = (words: Words): boolean =>
  (hypothetical(words) && !askingWhy(words)) || (shopping(words) && !owning(words));

/** Said of the shop's goods, whatever they are. */
export const mentionsPurchase =
  anyOf(`order, orders, ordered, purchase, purchases, bought, item, items, product, goods, parcel, package,
  shipment, shipping, shipped, delivery, delivered, arrived, refund, refunded, money back,
  replacement, reimbursement, compensation, rebate, restitution`);

const praising =
  affirmed(`is fine, are fine, is ok, are ok, is okay, are okay, is good, are good, is great, are great, is perfect,
  are perfect, is intact, are intact, is alright, are alright, works, work fine, will keep, ill keep, am keeping,
  im keeping, want to keep`);
const unharmed = anyOf('not broken, isnt broken, arent broken, not damaged, isnt damaged, arent damaged');

export const saysAllIsWell = (words: Words): boolean => praising(words) || unharmed(words);

function callsOff(words: Words): boolean {
  if (notAnOrder(words) && !anOrder(words)) return false;
  if (cancelling(words)) return !cancelledAlready(words);
  // "I need it cancelled" asks, and "it is cancelled" only tells.
  if (cancelled(words)) return wishing(words) && !cancelledAlready(words);
  return (unwanted(words) || (slip(words) && ordering(words))) && !changesOrder(words);
}

const ROLES = `person, human, humans, agent, operator, representative, manager, supervisor, staff, colleague, assistant,
  advisor, employee, customer service, customer support, support team`;
const aRole = anyOf(ROLES);
const aPerson = anyOf(`${ROLES}, people, someone, somebody, anyone`);
const seeking = anyOf('get, need, want, talk, speak, chat, call, contact, reach, real, there');
const aMachine = anyOf('bot, bots, robot, machine, escalate');
const reaching =
  places(`speak to, speak with, talk to, talk with, chat to, chat with, speaking to, speaking with,
  talking to, talking with, chatting with, contacting, transfer me, connect me, me through`);

const recalling = anyOf(
  'was talking, was speaking, was chatting, been talking, been speaking, after talking, after speaking',
);

/** "Speak to a ... person" is honoured however the rest of the clause reads. */
export const plainlyAsksForPerson = (words: Words): boolean =>
  reaching(words).some(
    (at) =>
      !isNegated(words, at) &&
      !recalling(words.slice(Math.max(0, at - 1), at + 1)) &&
      aPerson(words.slice(at, at + 7)),
  );

/** Whether a clause, in its sentence, may be read as the classifier reads it. */
export function bearsOut(intent: Intent, clause: Words, sentence: Words): boolean {
  if (intent === 'person')
    return aMachine(clause) || (seeking(clause) ? aPerson(clause) : aRole(clause) && !recalling(clause));
  if (supposing(sentence) && !intent.endsWith('_status')) return false;
  switch (intent) {
    case 'DUPLICATE_CHARGE':
      return (
        money(sentence) &&
        repetition(clause) &&
        !deniesCharge(clause) &&
        !ofBatteries(clause) &&
        !notMoney(clause) &&
        (taken(sentence) || !failing(sentence))
      );
    case 'billing':
      return money(clause) && fault(clause);
    case 'refund':
      return refund(clause);
    case 'refund_status':
      return aboutRefund(sentence);
    case 'CANCEL':
      return callsOff(clause);
    case 'DEFECTIVE':
      if (spared(clause)) return false;
      return !(signingIn(sentence) || aboutTheListener(clause.slice(0, 2))) || mentionsPurchase(sentence);
    case 'CHANGED_MIND':
      return givingBack(clause) || disliking(clause);
    default:
      return true;
  }
}
