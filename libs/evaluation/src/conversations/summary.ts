import { counted, printable, speech, styled } from '@redress/terminal';
import type { InboxReport, Judged } from './report';
import { VERDICTS, type Verdict } from './verdict';

const LABELS: Record<Verdict, string> = {
  resolved: 'resolved',
  rightlyHandedOff: 'rightly handed off',
  late: 'late',
  needlesslyHandedOff: 'needlessly handed off',
  wrong: 'wrong',
  deadEnd: 'dead end',
};
const LABEL_WIDTH = Math.max(...Object.values(LABELS).map((label) => label.length));

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function linesOf({ name, verdict, reason, transcript }: Judged, inFull: boolean): string[] {
  if (reason === undefined) return [];
  const heading = `${styled('red', LABELS[verdict].padEnd(LABEL_WIDTH))}  ${printable(`${name}: ${reason}`)}`;
  if (!inFull) return [heading];
  const said = transcript.map(({ from, text }) => speech(from, text, from === 'customer' ? 'cyan' : 'green'));
  return [heading, ...said, ''];
}

export function inboxSummaryOf(
  { planner, total, conversations }: InboxReport,
  { transcripts }: { transcripts: boolean },
): string {
  const row = (label: string, count: number): string =>
    `${label.padEnd(LABEL_WIDTH)}  ${String(count).padStart(4)}  ${percent(count / total.conversations).padStart(6)}`;
  const amiss = VERDICTS.flatMap((verdict) =>
    conversations.filter((each) => each.verdict === verdict),
  ).flatMap((each) => linesOf(each, transcripts));
  const { resolvable, resolvedShare, messagesPerConversation } = total;
  return [
    ...amiss,
    ...(amiss.at(-1) ? [''] : []),
    styled('bold', `${counted(total.conversations, 'conversation')} with ${printable(planner)}`),
    ...VERDICTS.map((verdict) => row(LABELS[verdict], total[verdict])),
    row('wrongly paid', total.wronglyPaid),
    '',
    `Customer messages per conversation: ${messagesPerConversation.toFixed(2)}.`,
    ...(resolvedShare === null
      ? []
      : [
          `Resolved without staff: ${percent(resolvedShare)} of the ${resolvable} that Redress has a remedy or an answer for.`,
        ]),
  ].join('\n');
}
