import { inUtc } from '@redress/contracts';
import { ConfigError } from '@redress/platform';
import { historyOf, type Subject } from './history';
import type { Logs } from './logs';
import { stateOf, upTo } from './state';
import { jsonLineOf, timelineOf, totalsOf } from './timeline';

export interface StoryOptions {
  at?: string;
  jsonl?: boolean;
  personal?: boolean;
}

/** The lines that `redress replay case|order|customer` prints. */
export async function storyOf(
  logs: Logs,
  subject: Subject,
  id: string,
  { at, jsonl, personal = false }: StoryOptions = {},
): Promise<string[]> {
  const history = await historyOf(logs, subject, id);
  const entries = at === undefined ? history.entries : upTo(history.entries, at);
  if (entries.length === 0) {
    throw new ConfigError(
      `Nothing was recorded of ${subject} ${id} by then. Its first event is at ${history.entries[0]?.envelope.time ?? 'no time'}.`,
    );
  }
  if (jsonl) return entries.map((entry) => jsonLineOf(entry, personal));
  return [
    ...timelineOf(entries),
    '',
    totalsOf(entries),
    '',
    at === undefined ? 'State now' : `State at ${inUtc(at)}`,
    ...stateOf(at === undefined ? history.related : upTo(history.related, at)).map((line) => `  ${line}`),
  ];
}
