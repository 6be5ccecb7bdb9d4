import { alarmIn, type Decision, type TurnRequested } from '@redress/contracts';
import type { AgentEvent, RulingHeard } from '../events';
import { isForModel } from './planner-choice';
import { isAnswered, outgoing, type AgentSession } from './session';
import { sessionStream } from './session-stream';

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

export function hearRuling({ turn }: AgentSession, heard: RulingHeard): Decision<AgentEvent> {
  const awaited = turn.rulings.some((ruling) => ruling.claimId === heard.claimId && !isAnswered(ruling));
  return awaited ? [{ type: 'RulingHeard', data: heard }] : [];
}

/** No planner is asked, since it may be what failed. An alarm still makes the ticket urgent. */
export function giveUpTurn(session: AgentSession, forTurn: number): Decision<AgentEvent> {
  const { turn, topicMessages } = session;
  if (turn.number !== forTurn || turn.concluded) return [];
  const topic = alarmIn(topicMessages.at(-1)?.text ?? '');
  return [{ type: 'HandoffRequested', data: { ...outgoing(session), cause: 'needs_review', topic } }];
}
