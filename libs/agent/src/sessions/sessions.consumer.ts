import { Controller } from '@nestjs/common';
import { offerOf, type ClaimDenied, type QuoteIssued, type TurnRequested } from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { OutsideWait } from '../mcp/mcp.config';
import { Sessions } from './sessions.store';
import { hearRuling, startTurn } from './turns';

@Controller()
export class SessionsConsumer {
  constructor(
    private readonly sessions: Sessions,
    private readonly wait: OutsideWait,
  ) {}

  @OnEvent('customer', 'TurnRequested')
  async turn({ customerId, data, cause }: Message<TurnRequested>): Promise<void> {
    await this.sessions.decide(data.caseId, cause, (session, now) =>
      startTurn(session, customerId, data, this.wait.endFrom(now)),
    );
  }

  @OnEvent('policy', 'QuoteIssued')
  async quoted({ data: { caseId, claimId, quote }, cause }: Message<QuoteIssued>): Promise<void> {
    await this.sessions.decide(caseId, cause, (session) =>
      hearRuling(session, { caseId, claimId, quote: offerOf(quote), exceptionFor: quote.exceptionFor }),
    );
  }

  @OnEvent('policy', 'ClaimDenied')
  async denied({ data: { caseId, claimId, denial }, cause }: Message<ClaimDenied>): Promise<void> {
    await this.sessions.decide(caseId, cause, (session) => hearRuling(session, { caseId, claimId, denial }));
  }
}
