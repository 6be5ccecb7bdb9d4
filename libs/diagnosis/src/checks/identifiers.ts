import type { Finding } from '../suspicion';
import type { Span, Trace } from '../trace';
import { blameCaller, callerOf, identifiersIn, isWrite } from './calls';
import { quoted, textIn } from './content';
import { errorOf, hasFailed, isRecovered } from './failures';

/** Case and punctuation do not count, so that "ab 12" is a source for `#AB-12`. */
const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** A trace that leaves out the inputs, or a lookup's answer, cannot show that something was never given. */
const recordsSources = (spans: readonly Span[]): boolean =>
  spans.some(({ kind, input }) => kind !== 'tool' && kind !== 'retrieve' && textIn(input) !== '') &&
  !spans.some(
    (span) =>
      identifiersIn(span).length > 0 &&
      span.kind === 'tool' &&
      !isWrite(span) &&
      (span.output ?? errorOf(span)) === undefined,
  );

/** A call names a record that no input and no tool had named. What a model said earlier is no source. */
export function unsourcedIdentifiers(spans: readonly Span[], { nodes, metadata }: Trace): Finding[] {
  const opening = nodes.filter(({ kind }) => kind === 'agent').map(({ input }) => input);
  const sources = [bare(JSON.stringify([metadata, opening]))];
  if (!recordsSources(nodes)) return [];
  return spans.flatMap((span, i): Finding | [] => {
    const isSourced = (value: string): boolean => {
      // A user may leave out a prefix, such as a country code.
      const part = /\d{5,7}$/.exec(value)?.[0] ?? bare(value);
      return sources.some((source) => source.includes(part));
    };
    const unsourced = span.kind === 'tool' && identifiersIn(span).find(([, value]) => !isSourced(value));
    const isModel = span.kind === 'reason';
    sources.push(
      bare(JSON.stringify([span.kind === 'tool' ? null : span.input, isModel ? null : span.output])),
    );
    if (!unsourced) return [];

    const [key, value] = unsourced;
    const evidence = `${span.name} was called with ${key} ${quoted(value)}, which appears nowhere before it`;
    // An id that the tool accepted may be a new record's, or the user's words in another form.
    const didHarm = isWrite(span) && hasFailed(span) && !isRecovered(span, spans.slice(i + 1));
    const caller = callerOf(span, spans);
    const isModelsChoice = caller !== span && textIn(caller.output).includes(value);
    return didHarm && isModelsChoice
      ? blameCaller(span, spans, evidence)
      : { spanId: span.id, reason: evidence };
  });
}
