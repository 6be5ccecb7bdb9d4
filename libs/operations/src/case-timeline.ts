import type { AgentStep, CaseTimeline, EventNotice, TimelineEntry, TimelineTotals } from '@redress/api';
import { InvalidInput, MAX_PAGE_BYTES, compareTimes, firstThatFit, sum } from '@redress/contracts';
import { customerStream } from '@redress/customer';
import { Streams } from '@redress/event-store';
import {
  ERASED,
  entriesOfCase,
  isErased,
  modelTotalsOf,
  sentenceOf,
  wordsIn,
  type Entry,
  type Logs,
} from '@redress/history';

export async function caseTimeline(
  logs: Logs,
  caseId: string,
  cursor?: string,
): Promise<CaseTimeline | undefined> {
  const history = await entriesOfCase(logs, caseId);
  const customerId = history.find(({ event }) => event.type === 'CaseOpened')?.envelope.customerId;
  if (customerId === undefined) return undefined;
  const { profile } = await new Streams(logs.customer, customerStream).load(customerId);
  const byId = new Map<string | undefined, Entry>(history.map((entry) => [entry.envelope.id, entry]));
  const entries = history.map((entry) => describe(entry, byId.get(entry.envelope.causationId)));
  const start = cursor === undefined ? 0 : entries.findIndex(({ id }) => id === cursor);
  if (start < 0)
    throw new InvalidInput([{ field: 'cursor', message: 'must be the `next` of an earlier page' }]);
  const page = firstThatFit(entries.slice(start), MAX_PAGE_BYTES);
  const next = entries[start + page.length]?.id;
  return {
    caseId,
    customerId,
    customerName: profile?.name,
    entries: page,
    next,
    totals: totalsOf(history, entries),
  };
}

export function noticeOf(entry: Entry): EventNotice {
  const { service, event, envelope } = entry;
  const { id, time, caseId, customerId } = envelope;
  return { id, time, service, type: event.type, caseId, customerId, sentence: sentenceOf(entry) };
}

/** The services' clocks may disagree, and no span is shown as less than nothing. */
const msBetween = (from: Entry, to: Entry): number =>
  Math.max(0, compareTimes(to.envelope.time, from.envelope.time));

const describe = (entry: Entry, cause?: Entry): TimelineEntry => ({
  ...noticeOf(entry),
  actor: entry.envelope.actor,
  words: isErased(entry) ? ERASED : wordsIn(entry),
  causeId: cause?.envelope.id,
  latencyMs: cause && msBetween(cause, entry),
  rulebookVersion: rulebookVersionOf(entry),
  step: stepOf(entry),
});

function rulebookVersionOf({ event: { type, data } }: Entry): number | undefined {
  if (type === 'ClaimDenied') return data.rulebookVersion;
  return type === 'QuoteIssued' || type === 'RefundAuthorized' ? data.quote.rulebookVersion : undefined;
}

function stepOf({ event: { type, data } }: Entry): AgentStep | undefined {
  if (type !== 'StepTaken') return undefined;
  const { turn, planner, stage, usage, direction, personal } = data;
  return { turn, planner, stage, tools: personal?.uses ?? [], usage, direction };
}

function totalsOf(history: Entry[], entries: TimelineEntry[]): TimelineTotals {
  const [first, last] = [history[0], history.at(-1)];
  return {
    events: entries.length,
    toolCalls: sum(entries.map(({ step }) => step?.tools.length ?? 0)),
    spanMs: first && last ? msBetween(first, last) : 0,
    ...modelTotalsOf(history),
  };
}
