/** What one event or one answer may hold of a customer's records, leaving room for the rest of it. */
export const MAX_RECORDS_BYTES = 600_000;

const encoder = new TextEncoder();

export const bytesOf = (data: object): number => encoder.encode(JSON.stringify(data)).length;

/** The leading records that fit together. The first is always among them, so a reader of parts gets ahead. */
export function leadingWithin<Item extends object>(records: readonly Item[], maxBytes: number): Item[] {
  let bytes = 0;
  const over = records.findIndex((record) => (bytes += bytesOf(record)) > maxBytes);
  return records.slice(0, over < 0 ? undefined : Math.max(over, 1));
}
