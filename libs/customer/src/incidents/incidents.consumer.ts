import { Controller } from '@nestjs/common';
import type { FailuresFound } from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Incidents } from './incidents.store';

@Controller()
export class IncidentsConsumer {
  constructor(private readonly incidents: Incidents) {}

  @OnEvent('policy', 'FailuresFound')
  async found({ customerId, data, cause }: Message<FailuresFound>): Promise<void> {
    const { caseId, orderId, reason, at, failures, threshold } = data;
    const affected = { caseId, customerId, orderId, reason, at };
    await Promise.all(
      failures.map((failure) => this.incidents.count({ failure, affected, threshold }, cause)),
    );
  }
}
