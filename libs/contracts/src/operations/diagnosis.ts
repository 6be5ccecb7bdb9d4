import { Id, ListOf, Nested, OneOf, Optional, Text } from '../schema/fields';
import { declareField } from '../schema/shape';

const Decimal = (): PropertyDecorator => (prototype, name) =>
  declareField(prototype.constructor, String(name), { schema: { type: 'number' } });

/** The body of POST /v1/operations/cases/{id}/diagnosis. `{}` will do. */
export class DiagnosisRequest {
  /** What a good run does. Absent: a general one. */
  @Optional() @Text() rubric?: string;
}

export class SuggestedFix {
  /** `prompt`, `retrieval`, `tool_schema`, `routing`, `infrastructure` or `unknown`. */
  @Id() kind!: string;
  @Optional() @Id() promptId?: string;
}

export class MethodEvidence {
  @Id() method!: string;
  @Text(Infinity) text!: string;
}

export class Suspect {
  @Id() spanId!: string;
  @Text() name!: string;
  /** From 0 to 1. */
  @Decimal() confidence!: number;
  @Nested(SuggestedFix) fix!: SuggestedFix;
  @ListOf(MethodEvidence) evidence!: MethodEvidence[];
}

export class MethodOutcome {
  /** `checks`, `critic`, `decomposition` or `ablation`. */
  @Id() method!: string;
  @OneOf(['ran', 'skipped', 'failed']) status!: 'ran' | 'skipped' | 'failed';
  @Optional() @Text(Infinity) cause?: string;
}

export class ScoreChange {
  @Id() spanId!: string;
  @Decimal() change!: number;
}

export class UntriedSpan {
  @Id() spanId!: string;
  @Text(Infinity) cause!: string;
}

export class AblationResult {
  @Decimal() baseline!: number;
  @ListOf(ScoreChange) changes!: ScoreChange[];
  @ListOf(UntriedSpan) untried!: UntriedSpan[];
}

/** POST /v1/operations/cases/{id}/diagnosis */
export class CaseDiagnosis {
  /** Absent where the methods that ran found none. */
  @Optional() @Text(Infinity) rootCause?: string;
  @Optional() @Nested(Suspect) primary?: Suspect;
  @ListOf(Suspect) contributing!: Suspect[];
  @ListOf(MethodOutcome) methods!: MethodOutcome[];
  @Optional() @Nested(AblationResult) ablation?: AblationResult;
}
