import type { Trace } from './trace';

export const FIXES = ['prompt', 'retrieval', 'tool_schema', 'routing', 'infrastructure', 'unknown'] as const;
export type Fix = (typeof FIXES)[number];

/** What one method holds against one span. */
export interface Suspicion {
  spanId: string;
  /** The weight is up to 1. Below 0, the method speaks for the span. */
  weight: number;
  evidence: string;
  fix?: Fix;
  /** The span whose fault this one only passes on. */
  follows?: string;
}

/** A sign that proves nothing, and only makes a span worth reading. */
export interface Lead {
  spanId: string;
  reason: string;
}

export type Finding = Suspicion | Lead;

export const isLead = (finding: Finding): finding is Lead => 'reason' in finding;

/** What is to be explained. */
export interface Subject {
  trace: Trace;
  rubric: string;
  /** What the user's own judge gave the run, from 0 to 1. */
  score?: number;
}
