import type { AgentEvent, Recorded } from '@redress/contracts';
import { inquiryStream, type Inquiry } from '../inquiries/inquiry';

/** One turn of a case, as it was recorded or as it was replayed. */
export interface RecordedTurn {
  before: Inquiry;
  events: Recorded<AgentEvent>[];
  after: Inquiry;
}

export function withEvents(
  { before, events, after }: RecordedTurn,
  more: readonly Recorded<AgentEvent>[],
): RecordedTurn {
  return {
    before,
    events: [...events, ...more],
    after: more.reduce((inquiry, event) => inquiryStream.evolve(inquiry, event), after),
  };
}

export function turnsIn(caseId: string, events: readonly Recorded<AgentEvent>[]): RecordedTurn[] {
  const turns: RecordedTurn[] = [];
  for (const event of events) {
    const before = turns.at(-1)?.after ?? inquiryStream.initial(caseId);
    const turn = event.type === 'TurnStarted' ? undefined : turns.pop();
    turns.push(withEvents(turn ?? { before, events: [], after: before }, [event]));
  }
  return turns;
}
