import { withJsonDecoded, type Span, type Trace } from '../trace';
import { withoutRepeats } from './repeats';

/** About 30,000 tokens. The rubric comes on top. */
export const MAX_TRACE_CHARACTERS = 120_000;
const MAX_NAME = 40;

/** A value that is too long keeps its start and its end, where a request or a conclusion tends to be. */
function clipped(value: unknown, limit: number): unknown {
  if (value === undefined || limit === 0) return undefined;
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  if (text.length <= limit) return value;
  const half = Math.ceil(limit / 2);
  return `${text.slice(0, half)}⟦cut⟧${text.slice(-half)}`;
}

function clippedSpan(span: Span, limit: number): object {
  const { id, name, kind, parent_id, prompt_id, input, output, error, metadata } = span;
  const parts = Object.entries({ parent_id, prompt_id, input, output, error, metadata });
  return {
    id,
    name: name.slice(0, Math.max(limit, MAX_NAME)),
    kind,
    ...Object.fromEntries(parts.map(([key, value]) => [key, clipped(value, limit)])),
  };
}

/** The trace as a model gets it: every span, without what repeats, and with the longest values cut until it fits. */
export function abridged(recorded: Trace, rubric: string): object {
  const { nodes, ideal, metadata } = withoutRepeats(withJsonDecoded(recorded), rubric);
  const ids = new Set(nodes.map(({ id }) => id));
  // A model that saw a parent outside the trace might blame it.
  const spans = nodes.map((span) =>
    ids.has(span.parent_id ?? '') ? span : { ...span, parent_id: undefined },
  );
  const cutTo = (limit: number): object => ({
    nodes: spans.map((span) => clippedSpan(span, limit)),
    ideal: clipped(ideal, limit),
    metadata: clipped(metadata, limit),
  });
  for (let limit = MAX_TRACE_CHARACTERS; ; limit = Math.floor(limit * 0.8)) {
    const trace = cutTo(limit);
    if (JSON.stringify(trace).length <= MAX_TRACE_CHARACTERS) return trace;
    if (limit === 0)
      throw new Error(
        `the spans' ids and names alone are over the ${MAX_TRACE_CHARACTERS} characters that a model is sent`,
      );
  }
}
