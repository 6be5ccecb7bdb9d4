import { Controller } from '@nestjs/common';
import { GET_RULEBOOK, type LogWentBack, type RulebookQuery, type RulebookVersion } from '@redress/contracts';
import { Rollbacks } from '@redress/event-store';
import { OnEvent, OnRequest, type Message } from '@redress/messaging';
import { Rulebooks } from './rulebooks.store';

@Controller()
export class RulebooksConsumer {
  constructor(
    private readonly rulebooks: Rulebooks,
    private readonly rollbacks: Rollbacks,
  ) {}

  /** Payments asks before each attempt, so no refund waits for an event to say that either log went back. */
  @OnRequest(GET_RULEBOOK)
  async current({ paymentsRollback }: RulebookQuery): Promise<RulebookVersion> {
    const own = await this.rollbacks.latest();
    if (own) await this.rulebooks.stopForReview({ ...own, service: 'policy' });
    if (paymentsRollback) await this.rulebooks.stopForReview({ ...paymentsRollback, service: 'payments' });
    return this.rulebooks.current();
  }

  @OnEvent('agent', 'LogWentBack')
  agentWentBack({ data }: Message<LogWentBack>): Promise<void> {
    return this.rulebooks.stopForReview({ ...data, service: 'agent' });
  }

  @OnEvent('customer', 'LogWentBack')
  customerWentBack({ data }: Message<LogWentBack>): Promise<void> {
    return this.rulebooks.stopForReview({ ...data, service: 'customer' });
  }

  @OnEvent('orders', 'LogWentBack')
  ordersWentBack({ data }: Message<LogWentBack>): Promise<void> {
    return this.rulebooks.stopForReview({ ...data, service: 'orders' });
  }

  @OnEvent('payments', 'LogWentBack')
  paymentsWentBack({ data }: Message<LogWentBack>): Promise<void> {
    return this.rulebooks.stopForReview({ ...data, service: 'payments' });
  }
}
