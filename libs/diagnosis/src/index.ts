export { diagnose, type Diagnosis } from './diagnose';
export { causeOf, type Runner } from './methods/ablation';
export { judgedBy, type Model } from './methods/model';
export { MAX_TRACE_BYTES, isRecord, parseTrace, type Span, type Trace } from './trace';
export type { StepToRead } from './worth-reading';
export type { Culprit } from './verdict';
