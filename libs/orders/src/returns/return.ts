import { countBySku, type Recorded, type Units } from '@redress/contracts';
import type { OrdersEvent } from '../events';

export interface Return {
  quoteId: string;
  caseId: string;
  stage: 'requested' | 'received';
  /** The return's offer is void, so its goods release no money. They may still arrive. */
  closed?: boolean;
  /** The goods that have yet to come. A return from an earlier release does not know them. */
  awaited?: Units[];
  /** What the newest receipt named, to tell when it is repeated. */
  lastParcel?: { items?: Units[]; isPoor: boolean };
}

/** An order's returns by quote. */
export type Returns = ReadonlyMap<string, Return>;

export function without(units: readonly Units[], taken: readonly Units[]): Units[] {
  const counts = countBySku(taken);
  return [...countBySku(units)]
    .map(([sku, quantity]) => ({ sku, quantity: quantity - (counts.get(sku) ?? 0) }))
    .filter(({ quantity }) => quantity > 0);
}

export function evolveReturns(returns: Returns, { type, data }: Recorded<OrdersEvent>): Returns {
  if (!('caseId' in data)) return returns;
  const { caseId, quoteId } = data;
  const known = returns.get(quoteId);
  const amend = (change: Partial<Return>): Returns =>
    new Map(returns).set(quoteId, { caseId, quoteId, stage: 'requested', ...known, ...change });
  if (type === 'ReturnRequested') return amend({ awaited: data.items });
  if (type === 'ReturnReceived')
    return amend({ stage: 'received', awaited: [], lastParcel: { items: data.items, isPoor: false } });
  if (type === 'ReturnPartReceived') {
    const { items } = data;
    return amend({
      awaited: known?.awaited && without(known.awaited, items),
      lastParcel: { items, isPoor: false },
    });
  }
  if (type === 'ReturnQueried') return amend({ lastParcel: { items: data.items, isPoor: true } });
  return type === 'ReturnCancelled' && known ? amend({ closed: true }) : returns;
}
