import type { Recorded } from '@redress/contracts';
import type { AgentEvent } from '../events';
import type { AgentSession } from '../sessions/session';
import { sessionStream } from '../sessions/session-stream';

/** One turn of a case, as it was recorded or as it was replayed. */
export interface RecordedTurn {
  before: AgentSession;
  events: Recorded<AgentEvent>[];
  after: AgentSession;
}

export function withEvents(
  { before, events, after }: RecordedTurn,
  more: readonly Recorded<AgentEvent>[],
): RecordedTurn {
  return {
    before,
    events: [...events, ...more],
    after: more.reduce((session, event) => sessionStream.evolve(session, event), after),
  };
}

export function turnsIn(caseId: string, events: readonly Recorded<AgentEvent>[]): RecordedTurn[] {
  const turns: RecordedTurn[] = [];
  for (const event of events) {
    const before = turns.at(-1)?.after ?? sessionStream.initial(caseId);
    const turn = event.type === 'TurnStarted' ? undefined : turns.pop();
    turns.push(withEvents(turn ?? { before, events: [], after: before }, [event]));
  }
  return turns;
}
