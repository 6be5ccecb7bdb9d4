import { Injectable } from '@nestjs/common';
import { isAfter, type KnownCharge, type PaymentsEvent, type Refund } from '@redress/contracts';
import { Runtime, Worker } from '@redress/event-store';
import type { ChargeState } from '../charges/charge';
import { Charges } from '../charges/charges.store';
import { Gateway } from '../gateways/gateway';
import {
  afterAttempt,
  afterLookUp,
  bookOutsideRefunds,
  escalated,
  isPastResending,
  type LookUp,
} from './attempts';
import { isUndecided, nextLookAt, type Entry } from './entry';

/** The only code that pays: look the refund up, record the attempt, call the gateway, record its answer. */
@Injectable()
export class RefundsWorker extends Worker<ChargeState, PaymentsEvent> {
  constructor(
    runtime: Runtime<PaymentsEvent>,
    private readonly charges: Charges,
    private readonly gateway: Gateway,
  ) {
    super(runtime, charges);
  }

  protected async work({ entries }: ChargeState, now: string): Promise<void> {
    for (const entry of entries.values()) {
      const lookAt = nextLookAt(entry);
      if (lookAt !== undefined && !isAfter(lookAt, now)) await this.pay(entry, now);
    }
  }

  private async pay(entry: Entry, startedAt: string): Promise<void> {
    const { refund } = entry;
    const { terms } = this.gateway;
    let lookUp: LookUp;
    try {
      lookUp = await this.lookUp(entry);
    } catch (error) {
      if (!isPastResending(entry, startedAt)) throw error;
      await this.record(refund, (latest) =>
        isUndecided(latest) ? [escalated(latest, 'gateway_unreachable')] : [],
      );
      return;
    }
    const recorded = await this.record(refund, (latest, now) =>
      // If another replica attempted it meanwhile, this look-up is out of date.
      latest.attempts.length === entry.attempts.length ? afterLookUp(latest, lookUp, terms, now) : [],
    );
    if (!recorded.some(({ type }) => type === 'RefundAttempted')) return;

    const outcome = await this.gateway.refund(refund);
    // A rejection can mean that an earlier attempt has just gone through.
    const ours =
      outcome.kind === 'rejected' && entry.doubtfulAttempts > 0 ? (await this.lookUp(entry)).ours : undefined;
    await this.record(refund, (latest) =>
      afterAttempt(latest, ours ? { kind: 'answered', refund: ours } : outcome, terms),
    );
  }

  private async lookUp({ refund, knownCharges }: Entry): Promise<LookUp> {
    const own = knownCharges.find(({ paymentId }) => paymentId === refund.paymentId);
    const charges = own
      ? knownCharges
      : [...knownCharges, { paymentId: refund.paymentId, outsideRefundIds: [] }];
    const lookUps = await Promise.all(charges.map((charge) => this.lookAt(charge, refund)));
    return {
      ours: lookUps.find(({ ours }) => ours)?.ours,
      refundedOutside: lookUps.some(({ refundedOutside }) => refundedOutside),
    };
  }

  private async lookAt({ paymentId, outsideRefundIds }: KnownCharge, refund: Refund): Promise<LookUp> {
    const atGateway = await this.gateway.refundsOf(paymentId);
    const { outside } = await this.charges.proceed(paymentId, (charge) =>
      bookOutsideRefunds(charge, atGateway),
    );
    return {
      ours: atGateway.find(({ refundId }) => refundId === refund.id),
      refundedOutside: outside.some(({ gatewayId }) => !outsideRefundIds.includes(gatewayId)),
    };
  }

  /** Answers the events that were stored. */
  private async record(
    refund: Refund,
    decide: (entry: Entry, now: string) => PaymentsEvent[],
  ): Promise<PaymentsEvent[]> {
    let events: PaymentsEvent[] = [];
    await this.charges.proceed(refund.paymentId, ({ entries }, now) => {
      const entry = entries.get(refund.id);
      return (events = entry ? decide(entry, now) : []);
    });
    return events;
  }
}
