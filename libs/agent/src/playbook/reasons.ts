import type { Reason } from '@redress/contracts';
import { Phrases, wordsOf } from './words';

/** The first that matches wins, so a lost replacement is not read as the defect that led to it. */
const SIGNS: [Reason, Phrases][] = [
  [
    'DUPLICATE_CHARGE',
    new Phrases(
      'charged twice, charged me twice, billed twice, billed me twice, paid twice, double charge, duplicate charge',
    ),
  ],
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

export function reasonIn(text: string): Reason | undefined {
  const words = wordsOf(text);
  return SIGNS.find(([, signs]) => signs.foundIn(words))?.[0];
}

export const asksForPerson = (text: string): boolean => WANTS_PERSON.foundIn(wordsOf(text));

export const asksForHelp = (text: string): boolean => WANTS_MONEY.foundIn(wordsOf(text));
