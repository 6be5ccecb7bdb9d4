import { Injectable } from '@nestjs/common';
import { announcement, BY_HAND, REFUND_UPDATED } from '@redress/contracts';
import { Runtime } from '@redress/event-store';
import { Relay } from '@redress/messaging';
import { Counter, Registry } from 'prom-client';
import type { PaymentsEvent } from '../events';
import { OBSTACLES } from '../gateways/gateway';

const OUTCOMES: Partial<Record<PaymentsEvent['type'], string>> = {
  RefundAccepted: 'accepted',
  RefundSettled: 'settled',
  RefundDelayed: 'delayed',
  RefundHeld: 'held',
  RefundObstructed: 'held',
  RefundFailed: 'failed',
  RefundUnconfirmed: 'unknown',
  RefundEscalated: 'escalated',
};

const ANNOUNCED = [
  'RefundRequested',
  'RefundUnconfirmed',
  'RefundAccepted',
  'RefundSettled',
  'RefundDelayed',
  'RefundResumed',
  'RefundFailed',
  'RefundEscalated',
] as const;

@Injectable()
export class RefundsReporter {
  constructor(runtime: Runtime<PaymentsEvent>, relay: Relay<PaymentsEvent>, metrics: Registry) {
    relay.announce(ANNOUNCED, ({ data }, customerId) =>
      'refund' in data
        ? announcement(REFUND_UPDATED, { caseId: data.caseId, customerId, refund: data.refund })
        : undefined,
    );
    const refunds = new Counter({
      name: 'redress_refunds_total',
      help: 'Refunds by what became of them',
      labelNames: ['outcome'],
      registers: [metrics],
    });
    for (const outcome of Object.values(OUTCOMES)) refunds.inc({ outcome }, 0);
    const obstacles = new Counter({
      name: 'redress_gateway_holds_total',
      help: 'Times that a refund was held because the gateway refused the key or showed no such payment',
      labelNames: ['cause'],
      registers: [metrics],
    });
    for (const cause of OBSTACLES) obstacles.inc({ cause }, 0);
    runtime.log.onRecorded(({ type, data }) => {
      if ((type === 'RefundObstructed' || type === 'AttemptHeld') && data.cause && data.cause !== BY_HAND)
        obstacles.inc({ cause: data.cause });
      const outcome = OUTCOMES[type];
      if (outcome) refunds.inc({ outcome });
    });
  }
}
