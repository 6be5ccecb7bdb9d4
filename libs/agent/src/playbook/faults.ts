// A customer's message tells of faults in more than the goods, and only those in the goods are claimed.
import type { Order } from '@redress/contracts';
import type { Clause } from './clauses';
import type { Intent } from './intents/examples';
import { spell } from './intents/spelling';
import { isPart, mentionsPurchase, subjectOf } from './intents/subjects';
import { ordersNamedIn, ordersNumberedIn } from './mentions';

const FAULTS: readonly Intent[] = ['DEFECTIVE', 'NOT_RECEIVED', 'LATE_DELIVERY'];

const THIS_FAILS =
  /\b(?:this|that|thats)(?: (?:is|does|\w+ly|just|still))* (?:not|isnt|doesnt|didnt|wont)(?: \w+)? work/;

/** "This is not working" is said of the chat as often as of a product. */
export const mayMeanTheChat = ({ intent, words }: Clause): boolean =>
  intent === 'DEFECTIVE' && THIS_FAILS.test(words.join(' '));

/** As in "my card is damaged" and "the link for the mat is broken". The customer's orders say what is a product. */
export function faultsSomethingElse(
  clause: Clause,
  issue: readonly Clause[],
  orders: readonly Order[],
): boolean {
  if (!FAULTS.includes(clause.intent)) return false;
  const namesGoods = (text: string): boolean => ordersNamedIn(text, orders).length > 0;
  const [subject = ''] = clause.text.split(/\bfor\b/i);
  const words = spell(subject);
  if (namesGoods(subject) || mentionsPurchase(words)) return false;
  if (subjectOf(words) === 'other') return true;
  // "My car broke, so cancel the mat" turns to the goods only afterwards. An order's number could be the car's.
  const first = issue.find(({ text }) => namesGoods(text));
  return (
    clause.intent === 'DEFECTIVE' &&
    words[0] === 'my' &&
    first !== undefined &&
    // In "my screen is cracked, so I want to return the tablet", the fault is the reason for the return.
    !(first.intent === 'CHANGED_MIND' && isPart(words.slice(1, 2))) &&
    issue.indexOf(first) > issue.indexOf(clause) &&
    ordersNumberedIn(first.text, orders).length === 0
  );
}
