import {
  sameData,
  type AgentEvent,
  type Decision,
  type RulingHeard,
  type TurnRequested,
} from '@redress/contracts';
import { isAnswered, type Evidence, type Inquiry } from './inquiry';

/** A new turn replaces an unfinished one, and the answer then covers both messages. */
export function startTurn(
  { turn }: Inquiry,
  customerId: string,
  request: TurnRequested,
): Decision<AgentEvent> {
  return request.turn > turn.number ? [{ type: 'TurnStarted', data: { ...request, customerId } }] : [];
}

export function hearRuling({ turn }: Inquiry, heard: RulingHeard): Decision<AgentEvent> {
  const awaited = turn.rulings.some((ruling) => ruling.claimId === heard.claimId && !isAnswered(ruling));
  return awaited ? [{ type: 'RulingHeard', data: heard }] : [];
}

export function recordEvidence(
  { caseId, turn, evidence }: Inquiry,
  forTurn: number,
  read: Evidence,
): Decision<AgentEvent> {
  if (turn.number !== forTurn || turn.evidenceRead) return [];
  const ifChanged = <Part extends keyof Evidence>(part: Part): Evidence[Part] | undefined =>
    sameData([evidence[part]], [read[part]]) ? undefined : read[part];
  const changes = {
    personal: ifChanged('customer'),
    orders: ifChanged('orders'),
    charges: ifChanged('charges'),
    policy: ifChanged('policy'),
  };
  return [{ type: 'EvidenceRead', data: { caseId, turn: forTurn, ...changes } }];
}
