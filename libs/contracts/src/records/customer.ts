import { Email, Id, ListOf, Optional, Text, Timestamp } from '../schema/fields';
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

/** What the agent tells a manager when it asks for an exception. */
export class Briefing extends Framed {
  @Optional() @Text(1000, { blank: true }) rationale?: string;
  @Optional() @ListOf(Contact) contacts?: Contact[];
}
