// Records what was read for a turn.
import { MAX_RECORDS_BYTES, firstThatFit, sameData, type Order } from '@redress/contracts';
import type { AgentEvent, OrderVariants, OrdersPartRead } from '../events';
import { recordedOrders, type Evidence, type AgentSession } from './session';

/** Orders that fit one event need no parts. Otherwise each part starts at the first order that differs. */
function nextPart(
  known: readonly Order[],
  read: Order[],
): Pick<OrdersPartRead, 'from' | 'orders'> | undefined {
  if (firstThatFit(read, MAX_RECORDS_BYTES).length === read.length) return undefined;
  const differing = read.findIndex((order, at) => !sameData(order, known[at]));
  const from = differing < 0 ? read.length : differing;
  return { from, orders: firstThatFit(read.slice(from), MAX_RECORDS_BYTES) };
}

export function recordEvidence(session: AgentSession, forTurn: number, read: Evidence): AgentEvent[] {
  return session.turn.evidenceRead ? [] : refreshEvidence(session, forTurn, read);
}

/** An outside agent may take minutes over a turn, and the records can change meanwhile. */
export function refreshEvidence(session: AgentSession, forTurn: number, read: Evidence): AgentEvent[] {
  const { caseId, turn, evidence } = session;
  if (turn.number !== forTurn) return [];
  const known = recordedOrders(session);
  const orders = sameData(known, read.orders) ? undefined : read.orders;
  const nextOrders = orders && nextPart(known, orders);
  if (nextOrders) return [{ type: 'OrdersPartRead', data: { caseId, turn: forTurn, ...nextOrders } }];
  const ifChanged = <Part extends keyof Evidence>(part: Part): Evidence[Part] | undefined =>
    sameData(evidence[part], read[part]) ? undefined : read[part];
  const changes = {
    personal: ifChanged('customer'),
    orders,
    charges: ifChanged('charges'),
    policy: ifChanged('policy'),
  };
  if (turn.evidenceRead && !turn.ordersSoFar && Object.values(changes).every((part) => part === undefined))
    return [];
  return [{ type: 'EvidenceRead', data: { caseId, turn: forTurn, ...changes } }];
}

export function recordVariants(
  { caseId, turn }: AgentSession,
  forTurn: number,
  variantsOf: OrderVariants,
): AgentEvent[] {
  const isCurrent = turn.number === forTurn && !turn.concluded && !turn.ordersSoFar;
  return isCurrent ? [{ type: 'EvidenceRead', data: { caseId, turn: forTurn, variantsOf } }] : [];
}
