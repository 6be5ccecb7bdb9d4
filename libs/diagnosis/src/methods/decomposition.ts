import { Count, Flag, ListOf, Text, sum } from '@redress/contracts';
import { IsOptional } from 'class-validator';
import type { Subject, Suspicion } from '../suspicion';
import { assertKnown, consult, type Model } from './model';

const TASK = `Split the rubric into criteria that each pass or fail, and leave out those that do not apply to
this run. Share the blame for each failure among the spans that caused it. Answer as {"criteria": [{"criterion": "in a few words", "passed": true or false,
"blame": [{"span": "its id", "share": a whole number from 0 to 100}]}]}.`;

class Blame {
  @Text() span!: string;
  @Count(0, 100) share!: number;
}

class Criterion {
  @Text() criterion!: string;
  /** Models list criteria that do not apply all the same, with no result. */
  @IsOptional() @Flag() passed?: boolean;
  @IsOptional() @ListOf(Blame, { max: 50 }) blame: Blame[] = [];
}

class Decomposition {
  @ListOf(Criterion, { max: 500 }) criteria!: Criterion[];
}

/** A span's weight is its mean share of the criteria that failed through some span. */
export async function decompose(subject: Subject, model: Model): Promise<Suspicion[]> {
  const { criteria } = await consult(model, TASK, subject, Decomposition);
  const failed = criteria.filter(
    ({ passed, blame }) => passed === false && blame.some(({ share }) => share > 0),
  );
  const shares = failed.flatMap(({ criterion, blame }) => {
    const total = sum(blame.map(({ share }) => share));
    return blame
      .filter(({ share }) => share > 0)
      .map(({ span, share }) => ({ span, criterion, part: share / total }));
  });
  return [...new Set(shares.map(({ span }) => span))].map((spanId) => {
    assertKnown(subject.trace, spanId);
    const own = shares.filter(({ span }) => span === spanId);
    return {
      spanId,
      weight: own.reduce((total, { part }) => total + part, 0) / failed.length,
      evidence: `It is blamed for failing: ${own.map(({ criterion }) => criterion).join('; ')}`,
    };
  });
}
