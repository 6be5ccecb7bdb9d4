export interface Refusal {
  /** Stable, for programs. Over HTTP most are a 409, and one that ends in `not_found` is a 404. */
  code: string;
  detail: string;
}

/** What a pure `decide` function answers: the events to record, which may be none, or why not. */
export type Decision<Event> = readonly Event[] | Refusal;

export const refuse = (code: string, detail: string): Refusal => ({ code, detail });

export const isRefusal = (decision: Decision<unknown>): decision is Refusal => !Array.isArray(decision);

export class Refused extends Error {
  readonly code: string;

  constructor({ code, detail }: Refusal) {
    super(detail);
    this.code = code;
  }
}
