import type { Reason } from '@redress/contracts';
import { Phrases, wordsOf } from './words';

/** The first that matches wins, so a lost replacement is not read as the defect that led to it. */
const SIGNS: [Reason, Phrases][] = [
  [
    'NOT_RECEIVED',
    new Phrases(`never arrived, never came, never received, never got, never turned up, never showed up, not received,
      not arrived, hasn't arrived, haven't received, didn't arrive, didn't receive, lost`),
  ],
  [
    'DEFECTIVE',
    new Phrases(`broken, broke, dead, died, defective, defect, faulty, damaged, cracked, smashed, shattered, torn, ripped,
      dented, scratched, leaks, malfunctions, doesn't work, does not work, don't work, do not work, not working,
      isn't working, aren't working, won't work, stopped working, never worked, won't turn on, doesn't turn on,
      won't charge, doesn't charge, not charging, no sound, fell apart, missing pieces, pieces missing, missing parts`),
  ],
  ['LATE_DELIVERY', new Phrases('late, delayed')],
  ['CANCEL', new Phrases('cancel')],
  [
    'CHANGED_MIND',
    new Phrases(
      "changed my mind, no longer need, no longer want, don't need, doesn't fit, return, send it back",
    ),
  ],
];

const WANTS_PERSON =
  new Phrases(`a person, real person, human, an agent, live agent, representative, operator,
  speak to someone, talk to someone, speak with someone, talk with someone, speak to a manager, talk to a manager`);

const WANTS_MONEY = new Phrases('refund, money back, reimburse, problem, issue, complaint, wrong, help');

const CHARGED = new Phrases('charged, billed, debited, paid, payment');
const TWICE = new Phrases('twice, two times, 2 times, double, duplicate');

export function reasonIn(text: string): Reason | undefined {
  const words = wordsOf(text);
  if (CHARGED.foundIn(words) && TWICE.foundIn(words)) return 'DUPLICATE_CHARGE';
  return SIGNS.find(([, signs]) => signs.foundIn(words))?.[0];
}

export const asksForPerson = (text: string): boolean => WANTS_PERSON.foundIn(wordsOf(text));

export const asksForHelp = (text: string): boolean => WANTS_MONEY.foundIn(wordsOf(text));

const REPLACEMENT = new Phrases('replacement');

const WANTS_REPLACEMENT =
  new Phrases(`want a replacement, like a replacement, need a replacement, prefer a replacement, send a replacement,
  send me a replacement, replacement instead, replacement please, replace it, exchange, a working, a new one, another one, one that works`);

export const mentionsReplacement = (text: string): boolean => REPLACEMENT.foundIn(wordsOf(text));

export const asksForReplacement = (text: string): boolean => WANTS_REPLACEMENT.foundIn(wordsOf(text));

/** Such as "No, that is too little". The comma sets it apart from "no idea" and "no problem". */
export const opensWithNo = (text: string): boolean =>
  /^\s*(no|nope|no thanks|no thank you)\s*[,.!]/i.test(text);
