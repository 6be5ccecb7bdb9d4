import { Contact, Id, Profile } from '@redress/contracts/browser';

export class ProfileView extends Profile {
  @Id() id!: string;
}

export class ContactView extends Contact {
  @Id() id!: string;
}

export class ErasedCustomer {
  @Id() customerId!: string;
}
