/** The customer writes three times in each case. */
export const TURNS = [0, 1, 2] as const;
export type Turn = (typeof TURNS)[number];

/** A new, empty place to store things. */
export interface Scratch {
  folder: string;
  databaseUrl: string;
}

/** One way to run the case. Cases are numbered from 0. */
export interface Contender {
  /** Untimed: stores the shop's records for these cases. */
  stock?(from: number, to: number): Promise<unknown>;
  /** Resolves when the answer to the customer is durable. Throws if it is the wrong one. */
  turn(caseNumber: number, turn: Turn): Promise<void>;
  /** Timed: finishes whatever the cases left to be done in the background. */
  settle?(): Promise<unknown>;
  /** Throws unless the gateway paid once for each of so many cases. */
  verify?(cases: number): unknown;
  close(): unknown;
}
