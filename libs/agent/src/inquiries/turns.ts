import {
  sameData,
  type AgentEvent,
  type Decision,
  type RulingHeard,
  type TurnRequested,
} from '@redress/contracts';
import { isForModel } from './budget';
import { inquiryStream, isAnswered, type Evidence, type Inquiry } from './inquiry';

/**
 * A new turn replaces an unfinished one, and the answer then covers both messages. Only a turn that a model would
 * be asked about is left to an outside agent.
 */
export function startTurn(
  inquiry: Inquiry,
  customerId: string,
  request: TurnRequested,
  leftOpenUntil?: string,
): Decision<AgentEvent> {
  if (request.turn <= inquiry.turn.number) return [];
  const started = { type: 'TurnStarted', data: { ...request, customerId } } as const;
  const waits =
    leftOpenUntil !== undefined &&
    isForModel(inquiryStream.evolve(inquiry, { ...started, time: '', actor: '' }));
  return [waits ? { ...started, data: { ...started.data, leftOpenUntil } } : started];
}

export function hearRuling({ turn }: Inquiry, heard: RulingHeard): Decision<AgentEvent> {
  const awaited = turn.rulings.some((ruling) => ruling.claimId === heard.claimId && !isAnswered(ruling));
  return awaited ? [{ type: 'RulingHeard', data: heard }] : [];
}

export function recordEvidence(inquiry: Inquiry, forTurn: number, read: Evidence): Decision<AgentEvent> {
  return inquiry.turn.evidenceRead ? [] : refreshEvidence(inquiry, forTurn, read);
}

/** An outside agent may take minutes over a turn, and the records can change meanwhile. */
export function refreshEvidence(
  { caseId, turn, evidence }: Inquiry,
  forTurn: number,
  read: Evidence,
): Decision<AgentEvent> {
  if (turn.number !== forTurn) return [];
  const ifChanged = <Part extends keyof Evidence>(part: Part): Evidence[Part] | undefined =>
    sameData(evidence[part], read[part]) ? undefined : read[part];
  const changes = {
    personal: ifChanged('customer'),
    orders: ifChanged('orders'),
    charges: ifChanged('charges'),
    policy: ifChanged('policy'),
  };
  if (turn.evidenceRead && Object.values(changes).every((part) => part === undefined)) return [];
  return [{ type: 'EvidenceRead', data: { caseId, turn: forTurn, ...changes } }];
}
