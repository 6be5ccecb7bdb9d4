import {
  InvalidInput,
  Refused,
  type ChargeFacts,
  type OrderFacts,
  type OutsideRefund,
  type Profile,
} from '@redress/contracts';

export interface CustomerRecord {
  kind: 'customer';
  id: string;
  profile: Profile;
}

export interface ChargeRecord {
  id: string;
  facts: ChargeFacts;
  /** Those made before the import. */
  refunds: OutsideRefund[];
}

export interface OrderRecord {
  kind: 'order';
  id: string;
  facts: OrderFacts;
  charges: ChargeRecord[];
}

export interface BadRecord {
  kind: 'bad';
  of: 'customer' | 'order';
  id: string;
  cause: string;
}

/** What every format turns a file into. */
export type ShopRecord = CustomerRecord | OrderRecord | BadRecord;

export interface Assumptions {
  deliveredAt?: string;
}

export interface Format {
  description: string;
  /** Answers nothing for a document of another format. Numbers arrive as their text. */
  read(document: unknown, assumptions: Assumptions): ShopRecord[] | undefined;
}

/** Only a fault of the record is put down to it. Anything else, such as a full disk, ends the import. */
export function badRecord(of: BadRecord['of'], id: string, error: unknown): BadRecord {
  const isTheRecords =
    error instanceof InvalidInput || error instanceof Refused || error instanceof RangeError;
  if (!isTheRecords) throw error;
  return { kind: 'bad', of, id, cause: error.message };
}
