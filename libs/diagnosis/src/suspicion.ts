import type { Trace } from './trace';

export const FIXES = ['prompt', 'retrieval', 'tool_schema', 'routing', 'infrastructure', 'unknown'] as const;
export type Fix = (typeof FIXES)[number];

/** What one method holds against one span. */
export interface Suspicion {
  spanId: string;
  /** Up to 1. Below 0, the method speaks for the span. */
  weight: number;
  evidence: string;
  fix?: Fix;
  /** The span whose fault this one only passes on. */
  follows?: string;
}

/** What is to be explained. */
export interface Subject {
  trace: Trace;
  rubric: string;
  /** What the user's own judge gave the run, from 0 to 1. */
  score?: number;
}
