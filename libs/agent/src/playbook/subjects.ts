import {
  CUSTOMER_REASONS,
  TOPIC_OF_REASON,
  isAnsweredTopic,
  isStaffTopic,
  remediesFor,
  type Meaning,
  type Reason,
  type StaffTopic,
  type Topic,
  type Wish,
} from '@redress/contracts';
import { givenAddress, type AgentSession, type Evidence } from '../sessions/session';
import { isSubject, type Subject } from './reading/phrases';

export const TOPIC_OF_WISH = {
  reshipment: 'replacement',
  exchange: 'exchange',
  store_credit: 'store_credit',
} as const satisfies Partial<Record<Wish, Subject>>;

/** Policy never takes a claim for these to be of the whole order. */
const OF_NAMED_ITEMS: readonly Reason[] = ['MISSING_ITEM', 'WRONG_ITEM', 'CHANGE_ORDER'];
/** These reasons' subjects are topics for staff wherever the rulebook lacks the rule. */
const OPTIONAL_REASONS: readonly Reason[] = [...OF_NAMED_ITEMS, 'CHANGE_ADDRESS'];
const OTHER_WISHES = ['reshipment', 'exchange', 'store_credit'] as const;

const subjectNamed = (reason: Reason): string =>
  OPTIONAL_REASONS.includes(reason) ? TOPIC_OF_REASON[reason] : reason;

/** A remedy other than the refund. */
export const asWish = (subject?: string): (typeof OTHER_WISHES)[number] | undefined =>
  OTHER_WISHES.find((wish) => TOPIC_OF_WISH[wish] === subject);

/** The remedies that the rulebook has for a reason. There are none without its rule. */
export const remediesOn = ({ policy }: Evidence, reason: Reason): readonly Wish[] =>
  policy?.rulebook.rules[reason] ? remediesFor(policy.rulebook, reason) : [];

export const lacksRule = (evidence: Evidence, reason: Reason): boolean =>
  OPTIONAL_REASONS.includes(reason) && !evidence.policy?.rulebook.rules[reason];

/** The reason that the playbook may claim for a subject. It reads no address out of prose. */
export function reasonOf(subject: string | undefined, session: AgentSession): Reason | undefined {
  const reason = CUSTOMER_REASONS.find((each) => subjectNamed(each) === subject);
  if (!reason || lacksRule(session.evidence, reason)) return undefined;
  return reason === 'CHANGE_ADDRESS' && !givenAddress(session) ? undefined : reason;
}

/** The subject is a wish that the rulebook grants for some reason. Nothing is claimed while a manager decides. */
export function isWishOnOffer(subject: string | undefined, { evidence, turn }: AgentSession): boolean {
  const wish = asWish(subject);
  if (!wish || turn.withManager) return false;
  return CUSTOMER_REASONS.some((reason) => remediesOn(evidence, reason).includes(wish));
}

export const needsItems = (name?: string): boolean =>
  OF_NAMED_ITEMS.some((reason) => name === reason || name === subjectNamed(reason));

export const isByItem = (name?: string): boolean =>
  name === 'DEFECTIVE' || name === 'CHANGED_MIND' || needsItems(name);

/** Redress has a remedy or an answer for it. */
export const isHandled = (name: string | undefined, session: AgentSession): boolean =>
  reasonOf(name, session) !== undefined ||
  isWishOnOffer(name, session) ||
  isAnsweredTopic(name) ||
  name === 'not_yet';

/** A ticket can be filed under it. */
export const isForStaff = (name?: string): name is StaffTopic | 'return' | 'harm' =>
  isStaffTopic(name) || name === 'return' || name === 'harm';

export const needsStaff = (name: string | undefined, session: AgentSession): boolean =>
  isForStaff(name) && !isHandled(name, session);

export function meaningOf(subject: Subject, session: AgentSession): Meaning {
  const [reason, wants] = [reasonOf(subject, session), asWish(subject)];
  if (reason) return { reason };
  if (wants) return { wants };
  return { topic: isAnsweredTopic(subject) || isForStaff(subject) ? subject : 'order_status' };
}

export function subjectOf({ reason, topic }: Meaning): Subject | undefined {
  if (reason === 'REPLACEMENT_LOST') return 'NOT_RECEIVED';
  const name = reason ? subjectNamed(reason) : (topic ?? '');
  return isSubject(name) ? name : undefined;
}

/** What a ticket is filed under. */
export function topicOf({ reason, topic, wants }: Meaning = {}): Topic {
  if (reason) return TOPIC_OF_REASON[reason];
  if (wants && wants !== 'refund') return TOPIC_OF_WISH[wants];
  return topic && (isAnsweredTopic(topic) || isForStaff(topic)) ? topic : 'other';
}
