// The issues that an answer does not deal with. They are set aside, whichever planner answers.
import type { Claim, Order } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { goodsIn, isAmong, type Issue } from './issues';
import { addsSomething, correctsItself } from './tone';
import { isComplaint, issuesOf, type Heard } from './understanding';

/** What an answer is about. A question is about whatever came first. */
export type Topic = Claim | 'status' | 'first';

/** An answer deals with at most one issue of each message. What already had to wait is never set aside again. */
export function leftOver({ backlog, evidence }: Inquiry, matter: readonly Heard[], topic: Topic): Issue[] {
  const { orders } = evidence;
  // A planner may know the goods by a word that the playbook takes for others.
  if (isOneComplaint(matter)) return [];
  const left = matter.flatMap((heard, i) => {
    if (heard.deferred || !stillStands(heard, matter.slice(i + 1))) return [];
    const issues = issuesOf(heard).filter((_, at) => !correctsItself(heard.further[at]?.text ?? ''));
    const answered = answeredAmong(issues, topic, orders);
    return issues.filter((issue) => issue !== answered);
  });
  return left.filter(
    (issue, i) => !isAmong([...backlog, ...left.slice(0, i).map(({ text }) => text)], issue, orders),
  );
}

const isOneComplaint = (matter: readonly Heard[]): boolean =>
  matter.every(({ further, setAside }) => further.length === 0 && !setAside) &&
  matter.filter(isComplaint).length <= 1;

/** A later message refines or corrects a lone complaint, unless it says that it adds to it. */
const stillStands = (heard: Heard, later: readonly Heard[]): boolean =>
  heard.further.length > 0 ||
  (isComplaint(heard) &&
    (later.length === 0 || later.some(({ text }) => addsSomething(text) && !correctsItself(text))));

function answeredAmong(issues: Issue[], topic: Topic, orders: readonly Order[]): Issue | undefined {
  if (topic === 'first') return issues[0];
  if (topic === 'status') return issues.find(({ intents }) => intents[0]?.endsWith('_status')) ?? issues[0];
  // A model may read another reason into the same words, so the goods decide first.
  const fitting = issues.filter((issue) => mayMean(issue, topic, orders));
  return fitting.find(({ intents }) => intents[0] === topic.reason) ?? fitting[0];
}

function mayMean({ text, intents }: Issue, claim: Claim, orders: readonly Order[]): boolean {
  if (intents[0] === 'DUPLICATE_CHARGE' || claim.reason === 'DUPLICATE_CHARGE')
    return intents[0] === claim.reason;
  const named = goodsIn(text, orders);
  const claimed = orders
    .flatMap(({ id, items }) => (id === claim.orderId ? items : []))
    .filter((item) => !claim.items?.length || claim.items.some(({ sku }) => sku === item.sku));
  return named.length === 0 || named.some((item) => claimed.includes(item));
}
