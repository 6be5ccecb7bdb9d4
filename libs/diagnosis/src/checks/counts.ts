import type { Suspicion } from '../suspicion';
import { isRecord, type Span } from '../trace';
import { mayWrite } from './calls';
import { quoted, sentencesIn, sharedBy, stemsIn, wordsIn } from './content';

/** "7 open tickets", or "7 tickets are open". A figure within a price, a date or an id is no count. */
const COUNT = /(?<![\w.,:/#$€£-])(\d{1,4})\** ((?:[\p{L}-]+\**(?: |\b)){1,5})/gu;

/** How many records of a tool's list have a true-or-false field set. */
interface Tally {
  source: string;
  key: string;
  set: number;
  total: number;
  /** What the list is of, as far as the answer's own text fields and the list's key say. */
  subject: Set<string>;
}

function talliesIn({ name: source, output }: Span): Tally[] {
  const holder = isRecord(output) ? output : { [source]: output };
  const title = Object.values(holder).filter((value) => typeof value === 'string');
  return Object.entries(holder).flatMap(([listKey, list]) => {
    const entries: unknown[] = Array.isArray(list) ? list : isRecord(list) ? Object.values(list) : [];
    const records = entries.filter(isRecord);
    return Object.keys(records[0] ?? {})
      .filter((key) => records.every((record) => typeof record[key] === 'boolean'))
      .map((key) => ({
        source,
        key,
        set: records.filter((record) => record[key]).length,
        total: records.length,
        subject: stemsIn([listKey, ...title].join(' ')),
      }));
  });
}

function overcount(sentence: string, tallies: readonly Tally[]): string | undefined {
  for (const [, digits, phrase = ''] of sentence.matchAll(COUNT)) {
    const count = Number(digits);
    const words = wordsIn(phrase);
    const about = tallies.filter(
      ({ key, subject }) =>
        wordsIn(key).length > 0 &&
        wordsIn(key).every((word) => words.includes(word)) &&
        sharedBy(subject, stemsIn(phrase)) > 0,
    );
    const last = about.at(-1);
    // A lower count may be of some of them, and one over the total of something else. Several lists may be added up.
    if (!last || count <= last.set || count > last.total || /\b(not|no|of)\b/.test(phrase)) continue;
    if (about.some(({ set, total }) => set !== last.set || total !== last.total)) continue;
    return `It says ${quoted(sentence)}, but ${last.source} returned ${last.set} of ${last.total} with ${last.key}: true`;
  }
  return undefined;
}

/** A model counts more records with some property than the tool's list holds. */
export function miscounts(spans: readonly Span[]): Suspicion[] {
  let tallies: Tally[] = [];
  return spans.flatMap((span): Suspicion | [] => {
    if (mayWrite(span)) tallies = [];
    if (span.kind === 'tool') tallies.push(...talliesIn(span));
    if (span.kind !== 'reason') return [];
    const [evidence] = sentencesIn(span.output).flatMap((sentence) => overcount(sentence, tallies) ?? []);
    return evidence === undefined ? [] : { spanId: span.id, weight: 0.75, fix: 'prompt', evidence };
  });
}
