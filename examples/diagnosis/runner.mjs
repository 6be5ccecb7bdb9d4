// A runner for duplicate-charge.json. It stands in for the agent that made the trace: spans keep their recorded
// outputs, except that the responder is run again. A real runner calls your pipeline, with its side effects mocked.

export function replay(trace, replacement) {
  const spans = new Map(trace.nodes.map((span) => [span.id, span]));
  if (replacement) spans.get(replacement.spanId).output = replacement.output;
  if (replacement?.spanId !== 'responder') {
    const [lookup, search, planner] = ['lookup', 'search', 'planner'].map((id) => spans.get(id).output);
    spans.get('responder').output = `Thanks for writing. ${planner?.reason ?? fromEvidence(lookup, search)}`;
  }
  return trace;
}

/** What the responder says when it has no plan to follow. */
function fromEvidence(lookup, search) {
  const [first, second] = lookup?.charges ?? [];
  return second && first.amount === second.amount && search?.results.length > 0
    ? `The second charge of ${second.amount} is a duplicate, and is refunded.`
    : 'A colleague will look into it.';
}

export function judge(trace) {
  const reply = trace.nodes.at(-1).output ?? '';
  return [/duplicate/, /is refunded/].filter((criterion) => criterion.test(reply)).length / 2;
}
