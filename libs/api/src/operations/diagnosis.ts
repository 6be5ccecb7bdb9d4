import { Id, ListOf, Nested, OneOf, Text } from '@redress/contracts/browser';
import { IsOptional, IsNumber } from 'class-validator';

/** The body of POST /v1/operations/cases/{id}/diagnosis. `{}` will do. */
export class DiagnosisRequest {
  /** What a good run does. Absent: a general one. */
  @IsOptional() @Text() rubric?: string;
}

export class SuggestedFix {
  /** `prompt`, `retrieval`, `tool_schema`, `routing`, `infrastructure` or `unknown`. */
  @Id() kind!: string;
  @IsOptional() @Id() promptId?: string;
}

export class MethodEvidence {
  @Id() method!: string;
  @Text(Infinity) text!: string;
}

export class Suspect {
  @Id() spanId!: string;
  @Text() name!: string;
  /** A figure from 0 to 1. */
  @IsNumber() confidence!: number;
  @Nested(SuggestedFix) fix!: SuggestedFix;
  @ListOf(MethodEvidence) evidence!: MethodEvidence[];
}

/** A step that nothing is proved against, and why a person should look at it. */
export class StepToRead {
  @Id() spanId!: string;
  @Text() name!: string;
  @Text(Infinity) reason!: string;
}

export class MethodOutcome {
  /** `checks`, `critic`, `decomposition` or `ablation`. */
  @Id() method!: string;
  @OneOf(['ran', 'skipped', 'failed']) status!: 'ran' | 'skipped' | 'failed';
  @IsOptional() @Text(Infinity) cause?: string;
}

export class ScoreChange {
  @Id() spanId!: string;
  @IsNumber() change!: number;
}

export class UntriedSpan {
  @Id() spanId!: string;
  @Text(Infinity) cause!: string;
}

export class AblationResult {
  @IsNumber() baseline!: number;
  @ListOf(ScoreChange) changes!: ScoreChange[];
  @ListOf(UntriedSpan) untried!: UntriedSpan[];
}

/** POST /v1/operations/cases/{id}/diagnosis */
export class CaseDiagnosis {
  /** The cause is absent where the methods that ran found none. */
  @IsOptional() @Text(Infinity) rootCause?: string;
  @IsOptional() @Nested(Suspect) primary?: Suspect;
  @ListOf(Suspect) contributing!: Suspect[];
  @IsOptional() @ListOf(StepToRead) worthReading?: StepToRead[];
  @ListOf(MethodOutcome) methods!: MethodOutcome[];
  @IsOptional() @Nested(AblationResult) ablation?: AblationResult;
}
