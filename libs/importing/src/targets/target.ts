import {
  type Contact,
  type OrderFacts,
  type Payment,
  type ProductFacts,
  type Profile,
  type StatedCharge,
} from '@redress/contracts';

/** What became of a record. A server does not say whether it had one already. */
export type Effect = 'new' | 'updated' | 'unchanged' | 'sent' | 'erased';

/** Where records go. A dry run's target answers as the real one would, and writes nothing. */
export interface Target {
  /** How many records may be under way at once. */
  readonly width: number;
  afterBatch?(): Promise<unknown>;
  putCustomer(id: string, profile: Profile): Promise<Effect>;
  putContact(customerId: string, id: string, contact: Contact): Promise<Effect>;
  putProduct(id: string, product: ProductFacts): Promise<Effect>;
  /** An export never undoes what is known of the order's progress. */
  putOrder(id: string, facts: OrderFacts, isExport: boolean): Promise<Effect>;
  putPayment(id: string, stated: StatedCharge): Promise<Effect>;
  /** A server does not show orders to the role that imports. */
  ownerOf?(orderId: string): Promise<string | undefined>;
  /** Where there were no payments before this import, these three need not show any. */
  payment(id: string): Promise<Payment | undefined>;
  paymentsOf(orderId: string): Promise<Payment[]>;
  paymentsWith(reference: string): Promise<Payment[]>;
}

/** An erased customer's order is stored, and its address is not. */
export const withoutAddress = (facts: OrderFacts): OrderFacts => ({ ...facts, shippingAddress: undefined });
