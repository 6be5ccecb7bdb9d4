import { withEntry, type Quote } from '@redress/contracts';

/** The quotes that have begun a step, by order and by charge, so that a decision never reads a whole history. */
export type TakenIndex = ReadonlyMap<string, readonly string[]>;

export function withQuoteOn(index: TakenIndex, recordId: string, quoteId: string): TakenIndex {
  const ids = index.get(recordId) ?? [];
  return ids.includes(quoteId) ? index : withEntry(index, recordId, [...ids, quoteId]);
}

export function withTaken(index: TakenIndex, { id, orderId, refunds }: Quote): TakenIndex {
  const recordIds = [
    ...(orderId === undefined ? [] : [orderId]),
    ...refunds.map(({ paymentId }) => paymentId),
  ];
  return recordIds.reduce((before, recordId) => withQuoteOn(before, recordId, id), index);
}

export const quoteIdsOn = (index: TakenIndex, records: readonly { id: string }[]): Set<string> =>
  new Set(records.flatMap(({ id }) => index.get(id) ?? []));
