import { isRecord, type Trace } from '../trace';

/** Anything shorter reads better where it stands than as a note. */
const LEAST_REPEAT = 200;

/** A tree of the lists and texts seen so far, by their parts. Each branch knows the span that last took it. */
interface Branch {
  spanId: string;
  next: Map<string, Branch>;
}

/** Adds the parts to the tree, and says how many of the first ones were there already, if that is worth a note. */
function knownStart(
  root: Branch,
  parts: readonly string[],
  spanId: string,
): { count: number; note: string } | undefined {
  let [branch, count, length, source] = [root, 0, 0, ''];
  for (const part of parts) {
    const known = branch.next.get(part);
    if (known) [count, length, source] = [count + 1, length + part.length, known.spanId];
    const next = known ?? { spanId, next: new Map<string, Branch>() };
    next.spanId = spanId;
    branch.next.set(part, next);
    branch = next;
  }
  return length < LEAST_REPEAT ? undefined : { count, note: `⟦starts as in ${source}⟧` };
}

/** Puts a note in place of a value that came before, and of the history with which a model's input starts. */
export function withoutRepeats(trace: Trace, rubric: string): Trace {
  const seen = new Map([[JSON.stringify(rubric.trim()), '⟦the rubric⟧']]);
  const histories: Branch = { spanId: '', next: new Map() };

  const shortened = (value: unknown, spanId: string, isPrompt: boolean): unknown => {
    const json = JSON.stringify(typeof value === 'string' ? value.trim() : (value ?? null));
    if (json.length < LEAST_REPEAT) return value;
    const note = seen.get(json);
    if (note !== undefined) return note;
    seen.set(json, `⟦as in ${spanId}⟧`);
    const within = (each: unknown): unknown => shortened(each, spanId, isPrompt);
    if (isRecord(value))
      return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, within(each)]));
    if (Array.isArray(value)) {
      const start =
        isPrompt &&
        knownStart(
          histories,
          value.map((each) => JSON.stringify(each)),
          spanId,
        );
      return start ? [start.note, ...value.slice(start.count).map(within)] : value.map(within);
    }
    if (!isPrompt || typeof value !== 'string') return value;
    const lines = value.split(/(?<=\n|\. |\}, )/);
    const start = knownStart(histories, lines, spanId);
    return start ? start.note + lines.slice(start.count).join('') : value;
  };

  const nodes = trace.nodes.map((span) => ({
    ...span,
    input: shortened(span.input, span.id, span.kind !== 'tool'),
    output: shortened(span.output, span.id, false),
  }));
  return { ...trace, nodes };
}
