import type { Fix, Suspicion } from './suspicion';
import type { Span, Trace } from './trace';

export type Method = 'checks' | 'critic' | 'decomposition' | 'ablation';

export interface Vote extends Suspicion {
  method: Method;
}

export interface Culprit {
  spanId: string;
  name: string;
  confidence: number;
  fix: { kind: Fix; promptId?: string };
  evidence: { method: Method; text: string }[];
}

export interface Verdict {
  rootCause?: string;
  primary?: Culprit;
  contributing: Culprit[];
}

/** No method is certain alone, so that a second one always adds something. */
const MOST_FROM_ONE_METHOD = 0.85;
const PRIMARY_FROM = 0.4;
const CONTRIBUTING_FROM = 0.15;

export function verdictOn({ nodes }: Trace, votes: readonly Vote[]): Verdict {
  const ranked = nodes
    .map((span) =>
      culpritOf(
        span,
        votes.filter(({ spanId }) => spanId === span.id),
      ),
    )
    .filter(({ confidence }) => confidence >= CONTRIBUTING_FROM)
    .sort((a, b) => b.confidence - a.confidence);
  const strong = ranked.filter(({ confidence }) => confidence >= PRIMARY_FROM);
  // Mending the last span's words mends the score too, yet the fault began where they came from.
  const passesOn = ({ spanId }: Culprit): boolean =>
    votes.some((vote) => vote.spanId === spanId && strong.some((source) => source.spanId === vote.follows));
  const primary = strong.find((culprit) => !passesOn(culprit));
  return {
    rootCause: primary && `${primary.name} (${primary.spanId}): ${primary.evidence[0]?.text ?? ''}`,
    primary,
    contributing: ranked.filter((culprit) => culprit !== primary),
  };
}

function culpritOf(span: Span, votes: readonly Vote[]): Culprit {
  const kind = fixFrom(span, votes);
  return {
    spanId: span.id,
    name: span.name,
    confidence: Math.round(confidenceFrom(votes) * 100) / 100,
    fix: { kind, ...(kind === 'prompt' && { promptId: span.prompt_id }) },
    evidence: votes
      .toSorted((a, b) => Number(a.weight < 0) - Number(b.weight < 0))
      .map(({ method, evidence }) => ({ method, text: evidence })),
  };
}

/** Each method that agrees removes its share of the remaining doubt. One that speaks for the span takes some back. */
function confidenceFrom(votes: readonly Vote[]): number {
  const strongest = new Map<Method, number>();
  for (const { method, weight } of votes)
    strongest.set(method, Math.max(weight, strongest.get(method) ?? -1));
  let doubt = 1;
  let kept = 1;
  for (const weight of strongest.values()) {
    if (weight > 0) doubt *= 1 - Math.min(weight, MOST_FROM_ONE_METHOD);
    else kept *= 1 + weight;
  }
  return (1 - doubt) * kept;
}

function fixFrom({ kind, prompt_id }: Span, votes: readonly Vote[]): Fix {
  const support = new Map<Fix, number>();
  for (const { fix, weight } of votes)
    if (fix && fix !== 'unknown') support.set(fix, (support.get(fix) ?? 0) + weight);
  const [best] = [...support].sort(([, a], [, b]) => b - a);
  if (best) return best[0];
  if (kind === 'reason' || prompt_id) return 'prompt';
  return kind === 'retrieve' ? 'retrieval' : 'unknown';
}
