import type { Subject, Suspicion } from '../suspicion';
import { parseTrace, type Span, type Trace } from '../trace';

const MAX_ABLATIONS = 40;
/** A smaller change is taken for noise. */
const LEAST_CHANGE = 0.05;

export interface Replacement {
  spanId: string;
  output: unknown;
}

/** Runs an agent again, with no effect on the world. What it returns is validated. */
export interface Runner {
  /** The new trace, with that span's output forced. With no replacement, the run as it was. */
  replay: (trace: Trace, replacement?: Replacement) => unknown;
  /** The judge's score runs from 0 to 1. */
  judge: (trace: Trace, rubric: string) => unknown;
  /** The output to try in a span's place, or `undefined` to leave the span out. Without it, `null` is tried. */
  replacementFor?: (span: Span, trace: Trace) => unknown;
}

export interface Ablation {
  baseline: number;
  /** Above 0 the run is better without the span's own output, and below 0 it is worse. */
  changes: { spanId: string; change: number }[];
  /** Over the limit, or their replay failed. */
  untried: { spanId: string; cause: string }[];
}

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The spans in `suspects` go first, so that a long trace does not spend the limit on its opening. */
export async function ablate(
  { trace, rubric }: Subject,
  runner: Runner,
  suspects: ReadonlySet<string>,
): Promise<Ablation> {
  const scoreWith = async (replacement?: Replacement): Promise<number> => {
    const replayed = parseTrace(await runner.replay(structuredClone(trace), replacement));
    const score = await runner.judge(replayed, rubric);
    if (typeof score === 'number' && score >= 0 && score <= 1) return score;
    throw new Error('the judge must return a number from 0 to 1');
  };
  const ablation: Ablation = { baseline: await scoreWith(), changes: [], untried: [] };
  let tried = 0;
  for (const span of trace.nodes.toSorted(
    (a, b) => Number(suspects.has(b.id)) - Number(suspects.has(a.id)),
  )) {
    const spanId = span.id;
    try {
      const output = runner.replacementFor ? await runner.replacementFor(span, trace) : null;
      if (output === undefined) continue;
      if (++tried > MAX_ABLATIONS) throw new Error(`only ${MAX_ABLATIONS} spans are replayed`);
      const change = (await scoreWith({ spanId, output })) - ablation.baseline;
      ablation.changes.push({ spanId, change: Math.round(change * 100) / 100 });
    } catch (error) {
      ablation.untried.push({ spanId, cause: causeOf(error) });
    }
  }
  if (ablation.changes.length === 0) throw new Error(ablation.untried[0]?.cause ?? 'no span can be replaced');
  return ablation;
}

/** A gain counts by how much of the shortfall it removes. A loss speaks for the span. */
export function suspicionsFrom({ baseline, changes }: Ablation): Suspicion[] {
  return changes
    .filter(({ change }) => Math.abs(change) >= LEAST_CHANGE)
    .map(({ spanId, change }) => ({
      spanId,
      weight: change > 0 ? change / (1 - baseline) : change,
      evidence: `With its output replaced, the score ${change > 0 ? 'rises' : 'falls'} from ${baseline.toFixed(2)} to ${(baseline + change).toFixed(2)}`,
    }));
}
