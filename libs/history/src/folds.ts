import type { DomainEvent, Recorded, StreamKind } from '@redress/contracts';
import { caseStream, type Case } from '@redress/customer';
import type { Envelope } from '@redress/event-store';
import { orderStream } from '@redress/orders';
import { chargeStream, type ChargeState } from '@redress/payments';
import type { Entry } from './history';
import { idOf } from './logs';

interface Folds {
  cases: Case[];
  orders: ReturnType<typeof orderStream.initial>[];
  charges: ChargeState[];
}

export function foldEach<State, Event extends DomainEvent>(
  kind: StreamKind<State, Event>,
  entries: readonly { envelope: Envelope; event: Recorded<Event> }[],
): State[] {
  const states = new Map<string, State>();
  for (const { envelope, event } of entries) {
    if (!envelope.stream.startsWith(`${kind.name}-`)) continue;
    const id = idOf(envelope);
    states.set(id, kind.evolve(states.get(id) ?? kind.initial(id), event));
  }
  return [...states.values()];
}

/** What the services' own folds make of these events. */
export function foldsOf(entries: readonly Entry[]): Folds {
  const ofCustomer = entries.filter((entry) => entry.service === 'customer');
  const ofOrders = entries.filter((entry) => entry.service === 'orders');
  const ofPayments = entries.filter((entry) => entry.service === 'payments');
  return {
    cases: foldEach(caseStream, ofCustomer),
    orders: foldEach(orderStream, ofOrders),
    charges: foldEach(chargeStream, ofPayments),
  };
}
