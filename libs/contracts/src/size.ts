/** What one event or one answer may hold of a customer's records, leaving room for the rest of it. */
export const MAX_RECORDS_BYTES = 600_000;
/** A page ends before the item that would take it past this. */
export const MAX_PAGE_BYTES = 1_000_000;
/** The most that one part of an item may take, such as a listed case's messages or a ticket's orders. */
export const MAX_PART_BYTES = 450_000;
/** The messages of a case that is read alone. All that a customer may write fits, at three bytes a character. */
export const MAX_CONVERSATION_BYTES = 3_000_000;

export const bytesOf = (data: object): number => Buffer.byteLength(JSON.stringify(data));

/** Counts the JSON that goes into one answer or event. The first item always fits, so that a reader always gets further. */
export class ByteBudget {
  private spent = 0;

  constructor(private readonly bytes: number) {}

  admits(item: object): boolean {
    const isFirst = this.spent === 0;
    this.spent += bytesOf(item) + 1;
    return isFirst || this.spent <= this.bytes;
  }
}

export function firstThatFit<Item extends object>(items: readonly Item[], bytes: number): Item[] {
  const budget = new ByteBudget(bytes);
  const end = items.findIndex((item) => !budget.admits(item));
  return items.slice(0, end < 0 ? items.length : end);
}
