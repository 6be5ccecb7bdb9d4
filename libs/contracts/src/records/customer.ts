import { IsOptional } from 'class-validator';
import { Email, Flag, Id, ListOf, Nested, Text, Timestamp } from '../schema/fields';
import { V2Field } from '../schema/type-versions';
import { Address } from './address';
import { Units } from './claim';
import { Framed } from './reply';

export class Profile {
  @Text(200) name!: string;
  @Email() email!: string;
  @IsOptional() @Nested(Address) address?: Address;
}

/** An earlier support contact. */
export class Contact {
  @IsOptional() @Id() orderId?: string;
  @Text() summary!: string;
  @Timestamp() at!: string;
}

export class Words {
  @Text(20_000, { blank: true }) text!: string;
}

/** The text is blank where the address came with no words. */
export class AddressedWords extends Words {
  @IsOptional() @Nested(Address) @V2Field() address?: Address;
}

/** What an offer rests on, beyond the records. */
export class Basis {
  /** How many of each claimed item the order holds. */
  @ListOf(Units) ordered!: Units[];
  /** The customer's words that a model read the claim in. Absent where they stated or picked it. */
  @IsOptional() @Text() words?: string;
  /** An outside agent read the claim in words that it did not quote. */
  @IsOptional() @Flag() inferred?: boolean;
}

/** What the agent sends with a proposal: for the customer, and for a manager where it needs an exception. */
export class Briefing extends Framed {
  @IsOptional() @Nested(Basis) basis?: Basis;
  /** Policy adds the address that the quote is bound to. */
  @IsOptional() @Nested(Address) @V2Field() address?: Address;
  @IsOptional() @Text(1000, { blank: true }) rationale?: string;
  @IsOptional() @ListOf(Contact) contacts?: Contact[];
}
