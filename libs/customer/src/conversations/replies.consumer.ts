import { Controller } from '@nestjs/common';
import type { HandoffRequested, IssueDeferred, ReplyChosen, TermsExplained } from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Cases } from '../cases/cases.store';
import { deferIssue } from './follow-ups';
import { acceptHandoff, sendReply } from './replies';

@Controller()
export class RepliesConsumer {
  constructor(private readonly cases: Cases) {}

  @OnEvent('agent', 'ReplyChosen')
  chosen(message: Message<ReplyChosen>): Promise<void> {
    return this.cases.hear(message, sendReply);
  }

  @OnEvent('agent', 'TermsExplained')
  explained(message: Message<TermsExplained>): Promise<void> {
    return this.cases.hear(message, sendReply);
  }

  @OnEvent('agent', 'HandoffRequested')
  handoff(message: Message<HandoffRequested>): Promise<void> {
    return this.cases.hear(message, acceptHandoff);
  }

  @OnEvent('agent', 'IssueDeferred')
  deferred(message: Message<IssueDeferred>): Promise<void> {
    return this.cases.hear(message, deferIssue);
  }
}
