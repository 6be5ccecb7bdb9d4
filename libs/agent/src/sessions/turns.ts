import {
  MAX_RECORDS_BYTES,
  alarmIn,
  firstThatFit,
  sameData,
  type Decision,
  type Order,
  type TurnRequested,
} from '@redress/contracts';
import type { AgentEvent, OrderVariants, OrdersPartRead, RulingHeard } from '../events';
import { outgoing } from '../tools/tool';
import { isForModel } from './budget';
import { sessionStream, isAnswered, recordedOrders, type Evidence, type AgentSession } from './session';

/**
 * A new turn replaces an unfinished one, and the answer then covers both messages. Only a turn that a model would
 * be asked about is left to an outside agent.
 */
export function startTurn(
  session: AgentSession,
  customerId: string,
  request: TurnRequested,
  leftOpenUntil?: string,
): Decision<AgentEvent> {
  if (request.turn <= session.turn.number) return [];
  const started = { type: 'TurnStarted', data: { ...request, customerId } } as const;
  const waits =
    leftOpenUntil !== undefined &&
    isForModel(sessionStream.evolve(session, { ...started, time: '', actor: '' }));
  return [waits ? { ...started, data: { ...started.data, leftOpenUntil } } : started];
}

export function hearRuling({ turn }: AgentSession, parsed: RulingHeard): Decision<AgentEvent> {
  const awaited = turn.rulings.some((ruling) => ruling.claimId === parsed.claimId && !isAnswered(ruling));
  return awaited ? [{ type: 'RulingHeard', data: parsed }] : [];
}

/** No planner is asked, since it may be what failed. An alarm still makes the ticket urgent. */
export function giveUpTurn(session: AgentSession, forTurn: number): Decision<AgentEvent> {
  const { turn, topicMessages } = session;
  if (turn.number !== forTurn || turn.concluded) return [];
  const topic = alarmIn(topicMessages.at(-1)?.text ?? '');
  return [{ type: 'HandoffRequested', data: { ...outgoing(session), cause: 'needs_review', topic } }];
}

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
