import { Count, Id } from '../schema/fields';

export class OfCase {
  @Id() caseId!: string;
}

/** A turn is one thing that the customer is owed an answer to. Turns count from 1 within a case. */
export class OfTurn extends OfCase {
  @Count(1) turn!: number;
}

export class OfQuote extends OfCase {
  @Id() quoteId!: string;
}
