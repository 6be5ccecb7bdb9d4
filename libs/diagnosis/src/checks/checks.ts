import { isLead, type Finding } from '../suspicion';
import { isRecord, withJsonDecoded, type Span, type Trace } from '../trace';
import { unansweredConsent, unwantedWrites } from './consent';
import { valuesIn } from './content';
import { miscounts } from './counts';
import { failures } from './failures';
import { unsourcedIdentifiers } from './identifiers';
import { poorRetrievals } from './retrieval';
import { faultyStatements } from './statements';
import { blockingWrites, falseSuccesses, writesMade } from './writes';

/** A fault after another is often its consequence. */
const LATER_FAULT_SHARE = 0.6;

/**
 * What can be computed from the trace alone, with the more telling leads first. The rubric is prose, which these
 * checks cannot read.
 */
export function runChecks(recorded: Trace): Finding[] {
  const trace = withJsonDecoded(recorded);
  const spans = inOrderOfOutput(trace.nodes);
  const found = [
    unsourcedIdentifiers(spans, trace),
    unwantedWrites(spans),
    unansweredConsent(spans),
    blockingWrites(spans),
    falseSuccesses(spans),
    miscounts(spans),
    failures(spans),
    writesMade(spans),
    poorRetrievals(spans, requestIn(trace)),
    faultyStatements(spans, trace),
  ].flat();
  const first = spans.find(({ id }) => found.some((each) => each.spanId === id && !isLead(each)))?.id;
  return found.map((each) =>
    isLead(each) || each.spanId === first || each.follows
      ? each
      : { ...each, weight: each.weight * LATER_FAULT_SHARE },
  );
}

/** An `agent` span starts before its children, and answers after them. */
function inOrderOfOutput(nodes: readonly Span[]): Span[] {
  const ends = new Map(nodes.map(({ id }, i) => [id, i]));
  for (const { id, parent_id } of nodes.toReversed()) {
    if (parent_id) ends.set(parent_id, Math.max(ends.get(parent_id) ?? 0, (ends.get(id) ?? 0) + 1e-4));
  }
  const placeOf = (span: Span, i: number): number => (span.kind === 'agent' ? (ends.get(span.id) ?? i) : i);
  return nodes
    .map((span, i) => ({ span, place: placeOf(span, i) }))
    .sort((a, b) => a.place - b.place)
    .map(({ span }) => span);
}

/** The run's first input, without the tools that were offered with it. */
function requestIn({ nodes }: Trace): string {
  const input = nodes.find((span) => valuesIn(span.input) !== '')?.input;
  return valuesIn(isRecord(input) ? { ...input, tools: undefined } : input);
}
