import type { Suspicion } from '../suspicion';
import { isRecord, type Span, type Trace } from '../trace';
import { Knowledge, statementOf, type Claim } from './claims';
import { valuesIn } from './content';
import { errorOf, failure } from './failures';
import { poorRetrievals } from './retrieval';
import { wrongTool } from './routing';

const REPEAT_WEIGHT = 0.3;
/** A fault after another is often its consequence. */
const LATER_FAULT_SHARE = 0.6;

/** What can be computed from the trace alone. The rubric is prose, which these checks cannot read. */
export function runChecks(trace: Trace): Suspicion[] {
  const spans = inOrderOfOutput(trace.nodes);
  const request = requestIn(trace);
  const misrouted = wrongTool(trace, request);
  const missed = poorRetrievals(spans, request);
  const statements = faultyStatements(spans, trace);
  const found = spans.flatMap((span, i) => {
    const own = [
      failure(span, spans.slice(i + 1)),
      missed.find(({ spanId }) => spanId === span.id),
      misrouted?.spanId === span.id ? misrouted : undefined,
      statements.get(span.id),
    ];
    return own.flatMap((suspicion) => suspicion ?? []);
  });
  const first = found[0]?.spanId;
  return found.map((each) =>
    each.spanId === first || each.follows ? each : { ...each, weight: each.weight * LATER_FAULT_SHARE },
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

function faultyStatements(spans: readonly Span[], { nodes, metadata }: Trace): Map<string, Suspicion> {
  const knowledge = new Knowledge();
  knowledge.hear([nodes[0]?.input, metadata?.tools]);
  const made: { by: Span; claim: Claim }[] = [];
  const found = new Map<string, Suspicion>();
  for (const span of spans) {
    const { id: spanId, kind, input, output, prompt_id } = span;
    knowledge.hear([span.name, input, errorOf(span)]);
    if (kind === 'reason' || kind === 'agent' || prompt_id) {
      const said = statementOf(valuesIn(output));
      const source = made.find(({ claim }) => claim.isRepeatedIn(said))?.by;
      const claims = knowledge.faultsIn(output);
      made.push(...claims.map((claim) => ({ by: span, claim })));
      const [claim] = claims;
      if (source) {
        const evidence = `It repeats what ${source.name} (${source.id}) said`;
        found.set(spanId, { spanId, weight: REPEAT_WEIGHT, follows: source.id, evidence });
      } else if (claim) {
        found.set(spanId, { spanId, weight: claim.weight, fix: 'prompt', evidence: claim.evidence });
      }
    } else knowledge.observe(span);
    knowledge.hear(output);
  }
  return found;
}
