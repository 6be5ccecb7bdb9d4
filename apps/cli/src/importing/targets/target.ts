import type { Contact, OrderFacts, Payment, Profile, StatedCharge } from '@redress/contracts';

/** What became of a record. A server does not say whether it had one already. */
export type Effect = 'new' | 'updated' | 'unchanged' | 'sent';

/** Where records go. A dry run's target answers as the real one would, and writes nothing. */
export interface Target {
  /** How many records may be under way at once. */
  readonly width: number;
  afterBatch?(): Promise<unknown>;
  putCustomer(id: string, profile: Profile): Promise<Effect>;
  putContact(customerId: string, id: string, contact: Contact): Promise<Effect>;
  putOrder(id: string, facts: OrderFacts): Promise<Effect>;
  putPayment(id: string, stated: StatedCharge): Promise<Effect>;
  /** A server does not show orders to the role that imports. */
  ownerOf?(orderId: string): Promise<string | undefined>;
  /** These two need not show what this import has put. */
  payment(id: string): Promise<Payment | undefined>;
  paymentsOf(orderId: string): Promise<Payment[]>;
}
