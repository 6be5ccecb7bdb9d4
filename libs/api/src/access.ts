import { Id, StaffName, Text, Timestamp } from '@redress/contracts/browser';

export class NewRevocation {
  /** The `sub` of the staff tokens that are to stop working. */
  @StaffName() sub!: string;
}

export class Revocation {
  @Id() sub!: string;
  /** Tokens that are issued after this work again. */
  @Timestamp() at!: string;
  @Text() by!: string;
}

export class NewErasure {
  @Id() customerId!: string;
}

export class OrderedErasure extends NewErasure {
  @Timestamp() at!: string;
  @Text() by!: string;
}
