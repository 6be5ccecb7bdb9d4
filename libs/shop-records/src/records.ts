import {
  InvalidInput,
  Refused,
  type Contact,
  type OrderFacts,
  type ProductFacts,
  type Profile,
  type StatedCharge,
} from '@redress/contracts';

export interface PaymentRecord {
  id: string;
  stated: StatedCharge;
}

export interface CustomerRecord {
  kind: 'customer';
  profile: Profile;
}

interface ContactRecord {
  kind: 'contact';
  customerId: string;
  contact: Contact;
}

export interface ProductRecord {
  kind: 'product';
  product: ProductFacts;
}

export interface OrderRecord {
  kind: 'order';
  facts: OrderFacts;
  /** The customer, where the format has no records of customers. */
  profile?: Profile;
  payments: PaymentRecord[];
  /** The order was paid, and the file does not say under which of the gateway's ids. */
  lacksPaymentId?: boolean;
  /** An export may be out of date, and may show as shipped an order that arrived long ago. */
  isExport?: boolean;
}

/** A charge in the gateway's books, which may not say whose it is. */
export interface ChargeRecord {
  kind: 'charge';
  paymentIntent?: string;
  /** Each word of it that may be the shop's own id for the payment. */
  references: string[];
  /** It has refunds, and the file does not list them. */
  hidesRefunds: boolean;
  /** Each id that its customer may have, the likeliest first. */
  customerIds: string[];
  stated: Omit<StatedCharge, 'customerId'>;
}

export type Contents =
  | CustomerRecord
  | ContactRecord
  | ProductRecord
  | OrderRecord
  | ChargeRecord
  | { kind: 'payment'; stated: StatedCharge }
  /** Sound, and of no use to Redress. */
  | { kind: 'skipped'; why: string }
  /** A warning of the file as a whole. */
  | { kind: 'warning'; text: string }
  | { kind: 'bad'; cause: string };

export interface Origin {
  /** A place such as "row 12". Absent where the id is the way to find it. */
  place?: string;
  /** A noun such as "order". */
  noun: string;
  id: string;
}

/** What every format turns a file into. */
export type ShopRecord = Origin & Contents;

/** What the user states where a file is silent or ambiguous. */
export interface Assumptions {
  /** A time, or a date in UTC. */
  assumeDelivered?: string;
  assumeTransitDays?: number;
  sandboxPayments?: boolean;
  dateOrder?: 'dmy' | 'mdy';
  decimalMark?: 'point' | 'comma';
  utcOffset?: string;
}

/** What stands in the way of a refund, though the record was stored. */
export type Caveat = 'sandbox' | 'by hand' | 'unnamed' | 'unknown order' | 'unconfirmed order';

export class BadRecord extends Error {}

/** The rest of the file cannot be read. */
export class BadFile extends Error {}

/** Only a fault of the record is put down to it. Anything else, such as a full disk, ends the import. */
export function causeOf(error: unknown): string {
  const isTheRecords =
    error instanceof BadRecord ||
    error instanceof InvalidInput ||
    error instanceof Refused ||
    error instanceof RangeError;
  if (isTheRecords) return error.message;
  throw error;
}

export const asBad = ({ place, noun, id }: Origin, error: unknown): ShopRecord => ({
  place,
  noun,
  id,
  kind: 'bad',
  cause: causeOf(error),
});

export function recordFrom(origin: Origin, read: () => Contents): ShopRecord {
  try {
    return { ...origin, ...read() };
  } catch (error) {
    return asBad(origin, error);
  }
}
