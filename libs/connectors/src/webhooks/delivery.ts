import type { AttemptView, DeliveriesQuery, DeliveryStatus, DeliveryView } from '@redress/api';
import {
  HOUR,
  MINUTE,
  SECOND,
  plus,
  refuse,
  type Decision,
  type Recorded,
  type StreamKind,
} from '@redress/contracts';
import type { ConnectorsEvent, DeliveryQueued } from '../events';

/** The waits between attempts, which add up to about three days. */
const RETRY_AFTER_MS = [
  5 * SECOND,
  30 * SECOND,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  5 * HOUR,
  10 * HOUR,
  14 * HOUR,
  20 * HOUR,
  24 * HOUR,
];
const JITTER = 0.2;
const ATTEMPTS_SHOWN = 20;

/** One message on its way to one endpoint. */
export interface Delivery {
  id: string;
  queued?: DeliveryQueued & { at: string };
  status: DeliveryStatus;
  dueAt?: string;
  /** The failures since it was last queued. */
  failures: number;
  attempts: readonly AttemptView[];
}

/** What came of one attempt. */
export interface Answer extends Omit<AttemptView, 'at'> {
  retryAfterMs?: number;
}

export const isAccepted = ({ httpStatus = 0 }: Answer): boolean => httpStatus >= 200 && httpStatus < 300;

export const deliveriesWith = ({ endpointId, status }: DeliveriesQuery): string =>
  `deliveries/${status ?? 'all'}/${endpointId ?? 'all'}`;

/** Each endpoint has a list of its own, so that a dead one's backlog stands in nobody's way. */
export const dueTo = (endpointId: string): string => `due/delivery/${endpointId}`;

export const deliveryStream: StreamKind<Delivery, ConnectorsEvent> = {
  name: 'delivery',
  initial: (id) => ({ id, status: 'pending', failures: 0, attempts: [] }),
  evolve,
  customerOf: ({ queued }) => queued?.customerId,
  indexEntries({ queued, status, dueAt }) {
    if (!queued) return [];
    const { endpointId, at } = queued;
    return [
      ...[{}, { status }, { endpointId }, { endpointId, status }].map((filter) => ({
        list: deliveriesWith(filter),
        sort: at,
      })),
      ...(dueAt === undefined ? [] : [{ list: dueTo(endpointId), sort: dueAt }]),
    ];
  },
};

function evolve(delivery: Delivery, { type, data, time }: Recorded<ConnectorsEvent>): Delivery {
  switch (type) {
    case 'DeliveryQueued':
      return { ...delivery, queued: { ...data, at: time }, dueAt: time };
    case 'DeliveryRequeued':
      return { ...delivery, status: 'pending', failures: 0, dueAt: time };
    case 'DeliveryAttempted': {
      const { retryAt, ...answer } = data;
      return {
        ...delivery,
        status: isAccepted(answer) ? 'delivered' : retryAt === undefined ? 'failed' : 'pending',
        dueAt: retryAt,
        failures: delivery.failures + (isAccepted(answer) ? 0 : 1),
        attempts: [...delivery.attempts, { ...answer, at: time }].slice(-ATTEMPTS_SHOWN),
      };
    }
    default:
      return delivery;
  }
}

export const queue = ({ queued }: Delivery, data: DeliveryQueued): Decision<ConnectorsEvent> =>
  queued ? [] : [{ type: 'DeliveryQueued', data }];

export function requeue({ queued }: Delivery): Decision<ConnectorsEvent> {
  if (!queued?.personal) return refuse('customer_erased', 'This message was erased with its customer.');
  return [{ type: 'DeliveryRequeued', data: {} }];
}

/** `chance` is from 0 to 1, and spreads out the retries of deliveries that failed together. */
export function recordAttempt(
  { failures, queued }: Delivery,
  { retryAfterMs = 0, ...answer }: Answer,
  now: string,
  chance: number,
): Decision<ConnectorsEvent> {
  const wait = isAccepted(answer) || !queued?.personal ? undefined : RETRY_AFTER_MS[failures];
  const retryAt =
    wait === undefined ? undefined : plus(now, Math.max(wait * (1 + JITTER * chance), retryAfterMs));
  return [{ type: 'DeliveryAttempted', data: { ...answer, retryAt } }];
}

export function viewOfDelivery({ id, queued, status, dueAt, attempts }: Delivery): DeliveryView | undefined {
  if (!queued) return undefined;
  const { endpointId, messageType: type, caseId, at: queuedAt } = queued;
  return { id, endpointId, type, caseId, status, queuedAt, nextAttemptAt: dueAt, attempts: [...attempts] };
}
