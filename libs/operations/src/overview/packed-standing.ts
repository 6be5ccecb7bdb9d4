// A standing is kept as one short string. As objects, 100,000 of them are several times larger and slower to load.
import { dayOf, type Reason } from '@redress/contracts';
import type { Standing } from './standing';

type Row = [
  openedAt: string,
  resolved: boolean,
  reasons: [quoteId: string, reason: Reason][],
  refunds: [id: string, reason: Reason, amount: number, currency: string, at: string][],
  rest: Partial<Standing>,
];

const isRow = (value: unknown): value is Row => Array.isArray(value);

export function pack({ openedAt, resolved, reasons, refunds, early, ...rest }: Standing): string {
  const row: Row = [
    openedAt,
    resolved,
    reasons.map(({ quoteId, reason }) => [quoteId, reason]),
    refunds.map(({ id, reason, amount, currency, at }) => [id, reason, amount, currency, at]),
    early.length > 0 ? { ...rest, early } : rest,
  ];
  return JSON.stringify(row);
}

export function unpack(packed: string): Standing {
  const row: unknown = JSON.parse(packed);
  if (!isRow(row)) throw new TypeError('A packed standing is a list');
  const [openedAt, resolved, reasons, refunds, rest] = row;
  return {
    openedAt,
    resolved,
    reasons: reasons.map(([quoteId, reason]) => ({ quoteId, reason })),
    refunds: refunds.map(([id, reason, amount, currency, at]) => ({ id, reason, amount, currency, at })),
    early: [],
    ...rest,
  };
}

/** The opening time comes first, so a sweep of all cases need not unpack them. */
export const dayOpened = (packed: string): string => dayOf(packed.slice(2, packed.indexOf('"', 2)));
