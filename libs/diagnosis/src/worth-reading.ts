import type { Lead } from './suspicion';
import type { Trace } from './trace';
import type { Verdict } from './verdict';

const MAX_STEPS = 5;

/** A step that nothing is proved against, and why a person should look at it. */
export interface StepToRead {
  spanId: string;
  name: string;
  reason: string;
}

/** The spans of the first leads, each with its first reason, in the order of the run. Culprits are left out. */
export function stepsWorthReading(
  { nodes }: Trace,
  leads: readonly Lead[],
  { primary, contributing }: Verdict,
): StepToRead[] {
  const blamed = new Set([primary, ...contributing].map((culprit) => culprit?.spanId));
  const reasons = new Map<string, string>();
  for (const { spanId, reason } of leads)
    if (reasons.size < MAX_STEPS && !blamed.has(spanId) && !reasons.has(spanId)) reasons.set(spanId, reason);
  return nodes.flatMap(({ id, name }) => {
    const reason = reasons.get(id);
    return reason === undefined ? [] : { spanId: id, name, reason };
  });
}
