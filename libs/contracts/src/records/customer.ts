import { Email, Flag, Id, ListOf, Nested, Optional, Text, Timestamp } from '../schema/fields';
import { Units } from './claim';
import { Framed } from './reply';

export class Profile {
  @Text(200) name!: string;
  @Email() email!: string;
}

/** An earlier support contact. */
export class Contact {
  @Optional() @Id() orderId?: string;
  @Text() summary!: string;
  @Timestamp() at!: string;
}

export class Words {
  @Text(20_000, { blank: true }) text!: string;
}

/** What an offer rests on, beyond the records. */
export class Basis {
  /** How many of each claimed item the order holds. */
  @ListOf(Units) ordered!: Units[];
  /** The customer's words that a model read the claim in. Absent where they stated or picked it. */
  @Optional() @Text() words?: string;
  /** An outside agent read the claim in words that it did not quote. */
  @Optional() @Flag() inferred?: boolean;
}

/** What the agent sends with a proposal: for the customer, and for a manager where it needs an exception. */
export class Briefing extends Framed {
  @Optional() @Nested(Basis) basis?: Basis;
  @Optional() @Text(1000, { blank: true }) rationale?: string;
  @Optional() @ListOf(Contact) contacts?: Contact[];
}
