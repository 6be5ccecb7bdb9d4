import { Controller } from '@nestjs/common';
import type { HandoffRequested, ReplyChosen } from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Cases } from '../cases/cases.store';
import { acceptHandoff, sendReply } from './replies';

@Controller()
export class RepliesConsumer {
  constructor(private readonly cases: Cases) {}

  @OnEvent('agent', 'ReplyChosen')
  chosen(message: Message<ReplyChosen>): Promise<void> {
    return this.cases.hear(message, sendReply);
  }

  @OnEvent('agent', 'HandoffRequested')
  handoff(message: Message<HandoffRequested>): Promise<void> {
    return this.cases.hear(message, acceptHandoff);
  }
}
