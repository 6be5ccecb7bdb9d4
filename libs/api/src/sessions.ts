import { Email, Flag, Id, Text, Timestamp } from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

export class NewSession {
  @Id() customerId!: string;
}

export class CustomerSession {
  @Text() token!: string;
  @Timestamp() expiresAt!: string;
  /** A mailed link's session is for this case alone. */
  @IsOptional() @Id() caseId?: string;
}

export class EmailAddress {
  @Email() email!: string;
}

export class GuestProof extends EmailAddress {
  @Text(20) code!: string;
}

export class MailedLink {
  /** What follows the `#` in the link. */
  @Text(300) link!: string;
}

/** The same answer is given whether or not a mail goes out. */
export class Acknowledgement {
  @Flag() accepted!: boolean;
}

export class AddressOwner {
  /** The id is absent unless exactly one customer has the address. */
  @IsOptional() @Id() customerId?: string;
}
