import { Count, ListOf, OneOf, Text } from '@redress/contracts';
import { FIXES, type Fix, type Subject, type Suspicion } from '../suspicion';
import { assertKnown, consult, type Model } from './model';

const TASK = `Rank the spans that made the run fall short of the rubric. The span where a fault began comes first; one
that only passed it on gets a low confidence. If the run meets the rubric, name none. Answer as
{"suspects": [{"span": "its id", "confidence": a whole number from 0 to 100, "fix": one of ${FIXES.join(', ')},
"evidence": "one sentence that quotes the trace"}]}.`;

class Suspect {
  @Text() span!: string;
  @Count(0, 100) confidence!: number;
  @OneOf(FIXES) fix!: Fix;
  @Text() evidence!: string;
}

class Critique {
  @ListOf(Suspect, { max: 50 }) suspects!: Suspect[];
}

export async function criticise(subject: Subject, model: Model): Promise<Suspicion[]> {
  const { suspects } = await consult(model, TASK, subject, Critique);
  return suspects.map(({ span, confidence, fix, evidence }) => {
    assertKnown(subject.trace, span);
    return { spanId: span, weight: confidence / 100, fix, evidence };
  });
}
