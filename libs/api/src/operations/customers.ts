import { Address, Contact, Id, Ids, ListOf, Nested, Text, Timestamp } from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

/** GET /v1/operations/customers/{id} */
export class NamedCustomer {
  @Id() id!: string;
  /** The name is absent if the shop has given none, or it is erased. */
  @IsOptional() @Text() name?: string;
}

export class ErasureState {
  @Text() by!: string;
  @Timestamp() at!: string;
  /** The services that have yet to destroy their key. */
  @Ids(5) awaited!: string[];
}

/** GET /v1/operations/customers/{id}/profile */
export class CustomerProfile extends NamedCustomer {
  @IsOptional() @Text() email?: string;
  @IsOptional() @Nested(Address) address?: Address;
  /** The latest support contacts outside Redress, newest first. */
  @ListOf(Contact) contacts!: Contact[];
  /** The customer's last erasure. */
  @IsOptional() @Nested(ErasureState) erasure?: ErasureState;
}
