import type { ShopActionStatus } from '@redress/api';
import {
  compareTimes,
  inUtc,
  type Address,
  type IndexEntry,
  type Recorded,
  type StreamKind,
} from '@redress/contracts';
import type { OrdersEvent, ShopActionRecorded } from '../events';

export interface ShopActionState extends ShopActionRecorded {
  status: ShopActionStatus;
  requestedAt: string;
  address?: Address;
  note?: string;
  /** It is absent if the order was connected later, when staff may have carried the action out. */
  shopOrderId?: string;
}

/** A stream that holds actions: an order's, or that of one action which belongs to no order. */
export interface ActionHolder {
  id: string;
  /** The connected shop's own id for the order. */
  shopOrderId?: string;
  /** The actions by id, oldest first. */
  actions: ReadonlyMap<string, ShopActionState>;
}

export const actionsWith = (status?: ShopActionStatus): string => `shop-actions/${status ?? 'all'}`;
export const holderOfAction = (actionId: string): string => `shop-action/${actionId}`;

export const actionsOf = ({ actions }: ActionHolder): ShopActionState[] => [...actions.values()];

export function evolveActions<Holder extends ActionHolder>(
  holder: Holder,
  { type, data, time }: Recorded<OrdersEvent>,
): Holder {
  const put = (changed: ShopActionState): Holder => ({
    ...holder,
    actions: new Map(holder.actions).set(changed.action.id, changed),
  });
  const amend = (id: string, change: Partial<ShopActionState>): Holder => {
    const known = holder.actions.get(id);
    return known ? put({ ...known, ...change }) : holder;
  };
  if (type === 'ShopActionRecorded')
    return put({ ...data, status: 'pending', requestedAt: time, shopOrderId: holder.shopOrderId });
  if (type === 'ShopActionRequested') return amend(data.action.id, { address: data.personal?.address });
  if (type === 'ShopActionEnded')
    return amend(data.actionId, { status: data.outcome, note: data.personal?.text });
  return holder;
}

export const actionEntriesOf = (holder: ActionHolder): IndexEntry[] =>
  actionsOf(holder).flatMap(({ action: { id: item }, status, requestedAt }) =>
    [actionsWith(), actionsWith(status), holderOfAction(item)].map((list) => ({
      list,
      sort: inUtc(requestedAt),
      item,
    })),
  );

export const nextDeadlineOf = (holder: ActionHolder): string | undefined =>
  actionsOf(holder)
    .filter(({ status }) => status === 'pending')
    .map(({ action }) => action.dueBy)
    .sort(compareTimes)[0];

/** The stream, named by the action's id, of an action that names no order of its customer's. */
export const loneActionStream: StreamKind<ActionHolder, OrdersEvent> = {
  name: 'action',
  initial: (id) => ({ id, actions: new Map() }),
  evolve: evolveActions,
  customerOf: ({ id, actions }) => actions.get(id)?.customerId,
  indexEntries: actionEntriesOf,
  dueAt: nextDeadlineOf,
};
