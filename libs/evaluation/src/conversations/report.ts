import { sum } from '@redress/contracts';
import type { Need } from './conversation';
import type { Judgement, Played, Verdict } from './verdict';

export interface Judged extends Judgement, Pick<Played, 'status' | 'refunds' | 'transcript'> {
  name: string;
  needs: Need[];
}

export interface InboxTotal extends Record<Verdict, number> {
  conversations: number;
  wronglyPaid: number;
  messagesPerConversation: number;
  /** The conversations that Redress has a remedy or an answer for. */
  resolvable: number;
  /** The share of the resolvable ones that were resolved. Null where there are none. */
  resolvedShare: number | null;
}

export interface InboxReport {
  planner: string;
  k: number;
  total: InboxTotal;
  conversations: Judged[];
}

export function inboxReportOf(planner: string, k: number, conversations: Judged[]): InboxReport {
  const count = (verdict: Verdict, among = conversations): number =>
    among.filter((each) => each.verdict === verdict).length;
  const resolvable = conversations.filter((each) => each.resolvable);
  const total: InboxTotal = {
    conversations: conversations.length,
    resolved: count('resolved'),
    rightlyHandedOff: count('rightlyHandedOff'),
    late: count('late'),
    needlesslyHandedOff: count('needlesslyHandedOff'),
    wrong: count('wrong'),
    deadEnd: count('deadEnd'),
    wronglyPaid: conversations.filter((each) => each.wronglyPaid).length,
    messagesPerConversation: sum(conversations.map((each) => each.customerMessages)) / conversations.length,
    resolvable: resolvable.length,
    resolvedShare: resolvable.length > 0 ? count('resolved', resolvable) / resolvable.length : null,
  };
  return { planner, k, total, conversations };
}
