/** What a service keeps beside its log. None of it is personal data. */
export interface Tables {
  checkpoints: { subscription: string; position: string; mark: string | null };
  listings: { list: string; sort: string; stream: string; item: string };
  /** Events that the relay could not deliver and went past. */
  parked_events: { stream: string; revision: number; cause: string };
  /** How far ahead of the machine's the last time was that the clock gave up. It has one row at most. */
  clock_leads: { id: number; lead_ms: string };
  /** Staff whose tokens are refused, if they were issued by then. */
  revocations: { sub: string; revoked_at: string };
}

export interface KeyTables {
  customer_keys: { service: string; customer_id: string; id: string; secret: string };
  /** One row for each key that was destroyed. Rows are only ever added. */
  erasures: { service: string; customer_id: string; key_id: string; erased_by: string; erased_at: string };
}

export interface FileTables {
  /** Customers' attachments, which are too large for events. `sealed` is ciphertext. */
  files: { id: string; customer_id: string; stored_at: string; sealed: string };
}
