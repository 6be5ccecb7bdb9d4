interface Problem {
  detail: string;
  code?: string;
}

/** A proxy's error page, say, is no problem document. */
export function problemIn(answer: unknown): Problem | undefined {
  if (typeof answer !== 'object' || answer === null || !('detail' in answer)) return undefined;
  return { detail: String(answer.detail), code: 'code' in answer ? String(answer.code) : undefined };
}

const withoutProblem = (status: number): string =>
  status === 0
    ? 'Redress cannot be reached. Check your connection, then try again.'
    : `The server answered with status ${status}.`;

/** A request that did not succeed. */
export class ApiError extends Error {
  constructor(
    /** 0: no answer came. */
    readonly status: number,
    readonly problem?: Problem,
    options?: ErrorOptions,
  ) {
    super(problem?.detail ?? withoutProblem(status), options);
  }

  /** The request may or may not have taken effect, and may work if it is repeated. */
  get isInconclusive(): boolean {
    return this.status === 0 || this.status >= 500;
  }

  /** The same request is worth sending again after a pause. */
  get isTransient(): boolean {
    return this.isInconclusive || this.status === 429;
  }
}
