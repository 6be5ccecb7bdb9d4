// The classifier guesses. Where a guess could move money or pass over a plea for a person, plain words decide.
import { mayCallOff, plainlyCallsOff, saysCancel } from './cancelling';
import { faultsBill, mayBeChargedTwice, plainlyChargedTwice } from './charges';
import type { Intent } from './examples';
import { affirmed, anyOf, followedBy, places, type Words } from './phrases';
import { isNegated, isNegation } from './spelling';
import { mentionsPurchase, subjectOf } from './subjects';

const REFUND = `refund, refunds, refunded, money, reimburse, reimbursed, reimbursement, compensation, rebate,
  restitution, pay me back`;
const refund = affirmed(REFUND);
const aboutRefund = anyOf(REFUND);
const sentBack = anyOf('my return, i returned');
const givingBack = affirmed(
  'return, returning, back, my mind, of heart, too small, too big, too large, too tight, cheaper, unwanted',
);
const goingBack = anyOf('return to, go back, me back, cancel the return, cancel my return');
const disliking = anyOf(
  'not fit, doesnt fit, dont fit, no longer, anymore, any more, dont need, like it, like the, is not for me',
);
const ownSlip = followedBy('ordered, bought, chose, picked, selected, entered, gave, used, paid', 'wrong', 3);
const trying = anyOf('tried, trying, button');
const onSomething = anyOf('button on, button of');
const online = anyOf('site, website, app, page, screen, account, email, link');
const aboutTheListener = anyOf('you are, youre');
const harmed = affirmed('defective, faulty, damaged, broken, shattered, cracked');
const absent = anyOf('lost, missing, stolen, disappeared');
const hushing = anyOf('stop it, stop that, stop please, please stop');
const spared = anyOf('without damage, without any damage, no damage');

const hypothetical =
  anyOf(`what if, happens if, in case, if i get, if i bought, if i buy, if i order, if i am,
  if i were, if it arrives, if it doesnt, if it gets, if it breaks, if it stops, if they get,
  if they break, if they stop, covered if, if needed, will i be, would i get, would i be charged, will it arrive, will it break, will you charge, do you charge,
  refund if, back if`);
const inGeneral = anyOf(
  'policy, policies, ever, usually, in what, in which, what cases, which cases, situations, circumstances',
);
const askingWhy = anyOf('why would');
const shopping = anyOf(`want to buy, want buy, like to buy, want to purchase, like to purchase, going to buy,
  planning to buy, before i buy, before buying, before i order, before ordering`);
const owning = anyOf(`my, bought, ordered, arrived, came, received, another, new, again, instead, elsewhere,
  replacement, refund, cancel, return, charged`);

/** It is about what might happen, or about something not yet bought. */
const supposing = (words: Words): boolean =>
  (hypothetical(words) && !askingWhy(words)) || (shopping(words) && !owning(words));

const praising =
  affirmed(`is fine, are fine, is ok, are ok, is okay, are okay, is good, are good, is great, are great, is perfect,
  are perfect, is intact, are intact, is alright, are alright, works, work fine, will keep, ill keep, am keeping,
  im keeping, want to keep`);
const unharmed = anyOf('not broken, isnt broken, arent broken, not damaged, isnt damaged, arent damaged');

export const saysAllIsWell = (words: Words): boolean => praising(words) || unharmed(words);

const PACKAGING = 'the box, the outer box, the shipping box, the packaging, the carton, the wrapping';
const packaging = anyOf(PACKAGING);
const packagingWas = followedBy(PACKAGING, 'was, is, arrived, came, got, looks', 3);
const andContents = anyOf('with, inside, contents, so, too, as well, it, they');
const harmedPackaging = anyOf('damaged box, damaged packaging, crushed box, dented box');

/** A dented box is no defect of what it held. */
const onlyOfPackaging = (clause: Words, sentence: Words): boolean =>
  (packaging(clause.slice(0, 4)) &&
    packagingWas(clause) &&
    (!andContents(clause) || saysAllIsWell(clause))) ||
  (harmedPackaging(clause) && saysAllIsWell(sentence));

/** It is the cancelling that failed, unless the button is on a product. */
const failsToCancel = (sentence: Words): boolean =>
  saysCancel(sentence) && trying(sentence) && (!onSomething(sentence) || online(sentence));

const receiving = places('got, get, gotten, receive, received, had, sent');
const paperwork = anyOf('confirmation, email, emails, invoice, receipt, reply, response, answer');
const orGoods = anyOf('it, them, or, nor');

const missesOnlyPaperwork = (clause: Words): boolean =>
  receiving(clause).some(
    (at) =>
      isNegated(clause, at) &&
      paperwork(clause.slice(at + 1, at + 4)) &&
      !orGoods(clause.slice(at + 1, at + 5)),
  );

const ROLES = `person, human, humans, agent, operator, representative, manager, supervisor, staff, colleague, assistant,
  advisor, employee, customer service, customer support, support team`;
const aRole = anyOf(ROLES);
const aPerson = anyOf(`${ROLES}, people, someone, somebody, anyone`);
const seeking = anyOf('get, need, want, talk, speak, chat, call, contact, reach, real, there');
const aMachine = anyOf('bot, bots, robot, machine, escalate');
const reaching =
  places(`speak to, speak with, talk to, talk with, chat to, chat with, speaking to, speaking with,
  talking to, talking with, chatting with, contacting, transfer me, connect me, me through,
  discuss this with your, discuss it with your, discuss this with a, discuss it with a`);

const recalling = anyOf(
  'was talking, was speaking, was chatting, been talking, been speaking, after talking, after speaking',
);

/** "Speak to a ... person" is honoured however the rest of the clause reads. */
const plainlyAsksForPerson = (words: Words): boolean =>
  reaching(words).some(
    (at) =>
      !isNegated(words, at) &&
      !recalling(words.slice(Math.max(0, at - 1), at + 1)) &&
      aPerson(words.slice(at, at + 7)),
  );

const calling = places('call me, ring me, phone me, telephone me, me a call');
const ASKS_OF_US =
  /(^|\b(please|just|and|so|(can|could|would|will) you|(someone|somebody|anyone)( to)?|you to))( ?give)?$/;
const AFTER_A_CALL =
  /^(a call|me)( (back|about|regarding|on|at|to|please|now|today|tomorrow|asap|instead|0)\b|$)/;

const onlyIfNeeded = anyOf('if you need, if you have, if needed, if necessary, any questions, should you');

/** "Could someone ring me?", but not "call me Sam", "the courier was to call me" or "call me if you need more". */
const asksForACall = (words: Words, sentence: Words): boolean =>
  calling(words).some(
    (at) =>
      !onlyIfNeeded(sentence) &&
      !isNegated(words, at) &&
      ASKS_OF_US.test(words.slice(0, at).join(' ')) &&
      AFTER_A_CALL.test(words.slice(at + 1).join(' ')),
  );

/** What a clause says in so many words, however much else it holds that the classifier has never seen. */
export function plainIntents(clause: Words, sentence: Words): Intent[] {
  if (plainlyAsksForPerson(clause) || asksForACall(clause, sentence)) return ['person'];
  if (plainlyChargedTwice(clause)) return ['DUPLICATE_CHARGE'];
  if (!plainlyCallsOff(clause)) return [];
  // "It arrived broken, so cancel it" is about the defect: it is too late to cancel what has come.
  const lead = clause.slice(
    0,
    Math.max(
      0,
      clause.findIndex((word) => word.startsWith('cancel')),
    ),
  );
  return harmed(lead) && subjectOf(lead) !== 'other' ? ['DEFECTIVE', 'CANCEL'] : ['CANCEL'];
}

/** Yields to any guess, since "where is the refund for my broken lamp" reports no new defect. */
export const lastResorts = (clause: Words): Intent[] => (harmed(clause) ? ['DEFECTIVE'] : []);

/** Whether a clause, in its sentence, may be read as the classifier reads it. */
export function bearsOut(intent: Intent, clause: Words, sentence: Words): boolean {
  if (intent === 'person')
    return aMachine(clause) || (seeking(clause) ? aPerson(clause) : aRole(clause) && !recalling(clause));
  if ((supposing(sentence) || inGeneral(clause)) && !intent.endsWith('_status')) return false;
  switch (intent) {
    case 'DUPLICATE_CHARGE':
      return mayBeChargedTwice(clause, sentence);
    case 'billing':
      return faultsBill(clause, sentence);
    case 'refund':
      return refund(clause);
    case 'refund_status':
      return aboutRefund(sentence) || sentBack(sentence);
    case 'order_status':
      return !sentBack(clause);
    case 'CANCEL':
      return mayCallOff(clause, sentence);
    case 'wrong_item':
      return !ownSlip(clause) && !(harmed(clause) && onlyOfPackaging(clause, sentence));
    case 'NOT_RECEIVED':
      return (clause.some(isNegation) && !missesOnlyPaperwork(clause)) || absent(clause);
    case 'DEFECTIVE':
      if (spared(clause) || hushing(clause) || failsToCancel(sentence)) return false;
      if (onlyOfPackaging(clause, sentence)) return false;
      return !aboutTheListener(clause.slice(0, 2)) || mentionsPurchase(sentence);
    case 'CHANGED_MIND':
      return (givingBack(clause) && !goingBack(clause)) || disliking(clause);
    default:
      return true;
  }
}
