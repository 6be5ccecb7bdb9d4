// What came of the run's writes.
import type { Lead, Suspicion } from '../suspicion';
import { isRecord, type Span } from '../trace';
import { blameCaller, identifiersIn, isWrite } from './calls';
import { quoted, sentencesIn, sharedBy, stemsIn, valuesIn } from './content';
import { userWordsIn } from './conversation';
import { errorOf, hasFailed, isRecovered } from './failures';

const SAYS_DONE = /\b(has|have|was|were|['’]ve)\b.{0,12}\bsuccessfully\b/i;
const ADMITS_FAILURE =
  /\b(not|unable|cannot|fail\w*|error|unfortunately|sorry|however|issue|problem)\b|n['’]t\b/i;

export const isDoneWrite = (span: Span): boolean => isWrite(span) && !hasFailed(span);
const isFailedWrite = (span: Span): boolean => isWrite(span) && hasFailed(span);

/** The spans after this one, until the user speaks again. */
function restOfTurn(spans: readonly Span[], at: number): Span[] {
  const later = spans.slice(at + 1);
  const end = later.findIndex((span) => userWordsIn(span) !== undefined);
  return end < 0 ? later : later.slice(0, end);
}

/** The text fields that a write's answer shows to differ from the record as it was last read. */
function changesBy(
  { output }: Span,
  id: string,
  earlier: readonly Span[],
): { key: string; from: string; to: string }[] {
  const holdsId = (record: unknown): boolean =>
    isRecord(record) && Object.values(record).map(String).includes(id);
  const before = earlier.findLast((span) => span.kind === 'tool' && holdsId(span.output))?.output;
  if (!isRecord(output) || !isRecord(before) || !holdsId(output)) return [];
  return Object.entries(output).flatMap(([key, to]) => {
    const from = before[key];
    return typeof to === 'string' && typeof from === 'string' && from !== to ? { key, from, to } : [];
  });
}

/** A write changed a record's state, and another in the same turn was refused for that state and never made. */
export function blockingWrites(spans: readonly Span[]): Suspicion[] {
  return spans.flatMap((write, i) => {
    if (!isDoneWrite(write)) return [];
    for (const blocked of restOfTurn(spans, i).filter(isFailedWrite)) {
      // A mere repeat of the write lost nothing.
      const isRepeat = blocked.name === write.name && valuesIn(blocked.input) === valuesIn(write.input);
      if (isRepeat || isRecovered(blocked, spans.slice(spans.indexOf(blocked) + 1).filter(isWrite))) continue;
      const error = errorOf(blocked) ?? '';
      for (const [, id] of identifiersIn(blocked)) {
        const change = changesBy(write, id, spans.slice(0, i)).find(
          ({ key, from, to }) => sharedBy(stemsIn(`${key} ${from} ${to}`), stemsIn(error)) > 0,
        );
        if (change)
          return blameCaller(
            write,
            spans,
            `${write.name} changed the ${change.key} of ${id} from ${quoted(change.from)} to ${quoted(change.to)}, and then ${blocked.name} failed with ${quoted(error)}`,
          );
      }
    }
    return [];
  });
}

/** Every write so far has failed, and the reply reports success. */
export function falseSuccesses(spans: readonly Span[]): Suspicion[] {
  return spans.flatMap((write, i): Suspicion | [] => {
    if (!isFailedWrite(write)) return [];
    const [reply, next] = restOfTurn(spans, i);
    if (reply?.kind !== 'reason' || next?.kind === 'tool' || ADMITS_FAILURE.test(valuesIn(reply.output)))
      return [];
    if (spans.slice(0, i).some(isDoneWrite)) return [];
    const claim = sentencesIn(reply.output).find((sentence) => SAYS_DONE.test(sentence));
    if (claim === undefined) return [];
    const evidence = `It says ${quoted(claim)}, but ${write.name} failed with ${quoted(errorOf(write))}`;
    return { spanId: reply.id, weight: 0.75, fix: 'prompt', evidence };
  });
}

/** A wrong write is the commonest fault, and only a reader who knows what was wanted can tell one. */
export const writesMade = (spans: readonly Span[]): Lead[] =>
  spans
    .filter(isDoneWrite)
    .map(({ id, input }) => ({ spanId: id, reason: `It made a change, with ${quoted(input)}` }));
