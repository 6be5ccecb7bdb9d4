import { Injectable } from '@nestjs/common';
import type { AgentEvent } from '@redress/contracts';
import { Runtime, Streams } from '@redress/event-store';
import { inquiryStream, type Inquiry } from './inquiry';

@Injectable()
export class Inquiries extends Streams<Inquiry, AgentEvent> {
  constructor(runtime: Runtime<AgentEvent>) {
    super(runtime, inquiryStream);
  }

  /** Decides again for as long as the decision records a part, since one append holds only so much. */
  async proceedInParts(caseId: string, decide: (inquiry: Inquiry) => AgentEvent[]): Promise<Inquiry> {
    for (;;) {
      let events: AgentEvent[] = [];
      const inquiry = await this.proceed(caseId, (latest) => (events = decide(latest)));
      if (!events.some(({ type }) => type === 'OrdersPartRead')) return inquiry;
    }
  }
}
