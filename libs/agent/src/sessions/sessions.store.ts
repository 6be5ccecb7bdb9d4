import { Injectable } from '@nestjs/common';
import { Runtime, Streams } from '@redress/event-store';
import type { AgentEvent } from '../events';
import type { AgentSession } from './session';
import { sessionStream } from './session-stream';

@Injectable()
export class Sessions extends Streams<AgentSession, AgentEvent> {
  constructor(runtime: Runtime<AgentEvent>) {
    super(runtime, sessionStream);
  }

  /** Decides again for as long as the decision records a part, since one append holds only so much. */
  async proceedInParts(
    caseId: string,
    decide: (session: AgentSession) => AgentEvent[],
  ): Promise<AgentSession> {
    for (;;) {
      const { state, events } = await this.proceedWithEvents(caseId, decide);
      if (!events.some(({ type }) => type === 'OrdersPartRead')) return state;
    }
  }
}
