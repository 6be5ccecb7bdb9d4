// What in the customer's words speaks against a guess.
import type { Setting } from '../playbook/draft';
import { denies, has } from '../playbook/reading/clauses';
import { QUALIFIERS, type Passage } from '../playbook/reading/passages';
import type { Subject } from '../playbook/reading/phrases';
import { areRelated, explains } from '../playbook/reading/relations';
import { asWish, needsStaff } from '../playbook/subjects';
import type { AgentSession } from '../sessions/session';

/** A bare "yes" picks a guess that nothing in the topic speaks against. An excerpt is first asked about without one, since it may repeat what has been dealt with. */
export function invitesYes(subject: Subject, { session, messages }: Setting): boolean {
  const [named] = messages.flatMap(({ said }) => said.subjects);
  const isDoubtful = messages.some(
    ({ said }) => !said.isOneThing || hasQualifier(said) || (named && has(said, 'fine')),
  );
  // The classifier reads "why was my order cancelled?" as a wish to cancel.
  const isBorneOut = named ? areRelated(named, subject) && !needsStaff(named, session) : subject !== 'CANCEL';
  return isBorneOut && !isDoubtful && !messages[0].isExcerpt;
}

/** The last words give a trouble behind the settled one, as "actually it is broken" does after a return. */
export const isOvertaken = ({ messages: [{ said }], draft: { subject } }: Setting): boolean =>
  said.subjects.some((each) => subject && each !== subject && !asWish(each) && explains(each, subject));

/** A denial, contrast, exception or part may rule out the very thing that is guessed, so no "yes" is invited. */
export const hasQualifier = (said: Passage): boolean =>
  has(said, ...QUALIFIERS) || (has(said, 'fine') && said.subjects.length > 0);

/** A guessed cancellation is of the whole order, which a count, one line of several or an unknown thing may not be. */
export const mayCancelPart = ({ clauses }: Passage, { evidence }: AgentSession): boolean =>
  clauses.some(
    ({ tags, mentions, hasUnknownWord }) =>
      tags.includes('CANCEL') &&
      ((hasUnknownWord && mentions.length === 0) ||
        mentions.some(
          ({ items, counts }) =>
            counts.length > 0 ||
            evidence.orders.some(
              (order) => order.items.length > 1 && order.items.some((item) => items.includes(item)),
            ),
        )),
  );

/** The words except some goods, or deny the cancellation itself. */
export const rulesOutWhole = (said: Passage): boolean =>
  has(said, 'rest', 'except') || (hasQualifier(said) && has(said, 'all')) || denies(said, 'CANCEL');
