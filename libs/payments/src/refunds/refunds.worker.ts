import { Injectable } from '@nestjs/common';
import { MINUTE, SECOND, compareTimes, isAfter } from '@redress/contracts';
import { NotYet, Rollbacks, Runtime, Worker } from '@redress/event-store';
import pLimit from 'p-limit';
import type { ChargeState } from '../charges/charge';
import { Charges } from '../charges/charges.store';
import { forgottenIn } from '../checks/forgotten';
import { afterReading } from '../checks/readings';
import { nextCheckAt } from '../checks/schedule';
import type { PaymentsEvent } from '../events';
import { Obstructed, isPaymentMissing, type Gateway, type GatewayResult } from '../gateways/gateway';
import { Gateways } from '../gateways/gateways';
import { handToStaff } from '../gateways/manual/by-hand';
import {
  afterAttempt,
  afterLookUp,
  attempt,
  escalated,
  holdFor,
  isPastResending,
  isToBePaid,
  paymentsBehind,
  type Moment,
} from './attempts';
import { nextAttemptAt, type Entry } from './entry';
import { StopSwitch } from './stop-switch.client';

const MAX_ATTEMPTS_AT_ONCE = 16;
const WHILE_STOPPED = new NotYet(2 * SECOND);

/** The pause grows with the hold. A new key comes with a restart, which ends the pause. */
const whileObstructed = ({ changedAt }: Entry, now: string): NotYet =>
  new NotYet(Math.min(Math.max(compareTimes(now, changedAt), SECOND), 10 * MINUTE));

const isDue = (time: string | undefined, now: string): boolean => time !== undefined && !isAfter(time, now);

/** Whose refund it is, and the gateway that held its charge when the work began. */
interface Payer {
  customerId: string;
  gateway?: Gateway;
}

/** With no gateway there is nothing to send to, so a refund in doubt goes straight to a person. */
const momentOf = ({ gateway }: Payer, now: string): Moment => ({
  now,
  resendWithinMs: gateway?.resendWithinMs ?? 0,
});

/** The only code that pays: look the refund up, ask Policy, record the attempt, call the gateway, record its answer. */
@Injectable()
export class RefundsWorker extends Worker<ChargeState, PaymentsEvent> {
  private readonly limit = pLimit(MAX_ATTEMPTS_AT_ONCE);

  constructor(
    runtime: Runtime<PaymentsEvent>,
    private readonly charges: Charges,
    private readonly gateways: Gateways,
    private readonly stopSwitch: StopSwitch,
    private readonly rollbacks: Rollbacks,
  ) {
    super(runtime, charges);
  }

  protected async work(charge: ChargeState, now: string): Promise<NotYet | undefined> {
    try {
      return await this.payWhatIsDue(charge, now);
    } finally {
      // Even when payments are stopped, or Policy cannot be asked.
      if (isDue(nextCheckAt(charge), now)) await this.check(charge);
    }
  }

  private async payWhatIsDue(charge: ChargeState, now: string): Promise<NotYet | undefined> {
    const { recorded, entries } = charge;
    if (!recorded) return undefined;
    const payer = { customerId: recorded.capture.customerId, gateway: this.gateways.of(charge) };
    let wait: NotYet | undefined;
    for (const entry of entries.values()) {
      if (!isDue(nextAttemptAt(entry), now)) continue;
      if (
        entry.held &&
        !isPastResending(entry, momentOf(payer, now)) &&
        (await this.stopSwitch.isStillOn(payer.customerId))
      )
        wait = WHILE_STOPPED;
      else wait = (await this.pay(entry, payer, now)) ?? wait;
    }
    return wait;
  }

  private async check({ id, checks: { prompts } }: ChargeState): Promise<void> {
    const checked: PaymentsEvent = { type: 'ChargeChecked', data: { prompts } };
    try {
      await this.lookAt(id, checked);
    } catch (error) {
      if (!isPaymentMissing(error)) throw error;
      // The payment may never appear, so the schedule moves on and runs out.
      this.logger.warn({ err: error, id }, 'the charge could not be checked');
      await this.charges.proceed(id, () => [checked]);
    }
  }

  private async pay(entry: Entry, payer: Payer, startedAt: string): Promise<NotYet | undefined> {
    try {
      if (!(await this.lookUp(entry, payer, startedAt))) return undefined;
    } catch (error) {
      if (error instanceof Obstructed) return this.hold(entry, error, startedAt);
      throw error;
    }
    // The turn is taken first, so that nothing waits between Policy's answer and the call.
    const outcome = await this.limit(() => this.send(entry, payer));
    if (outcome instanceof NotYet) return outcome;
    if (!outcome || !payer.gateway) return undefined;
    const { terms } = payer.gateway;
    // A rejection can mean that an earlier attempt has just gone through.
    if (outcome.kind === 'rejected' && entry.doubtfulAttempts > 0) await this.lookAt(entry.refund.paymentId);
    await this.record(entry, (latest) => afterAttempt(latest, outcome, terms));
    return undefined;
  }

  /** Looks before it pays, every time. Answers whether the refund is still to be paid. */
  private async lookUp(entry: Entry, payer: Payer, startedAt: string): Promise<boolean> {
    let charges: ChargeState[];
    try {
      charges = await Promise.all(
        paymentsBehind(entry).map((id) =>
          id === entry.refund.paymentId ? this.lookAt(id) : this.lookAtOther(id),
        ),
      );
    } catch (error) {
      if (!isPastResending(entry, momentOf(payer, startedAt))) throw error;
      await this.record(entry, (latest) =>
        isToBePaid(latest) ? [escalated(latest, 'gateway_unreachable')] : [],
      );
      return false;
    }
    const { latest } = await this.record(entry, (current, now) =>
      afterLookUp(current, charges, momentOf(payer, now)),
    );
    return latest !== undefined && isToBePaid(latest);
  }

  private async hold(entry: Entry, error: Obstructed, now: string): Promise<NotYet> {
    this.logger.warn({ err: error, refundId: entry.refund.id }, 'a refund is held');
    const { latest = entry } = await this.record(entry, (current) => holdFor(current, error.obstacle));
    return whileObstructed(latest, now);
  }

  private async send(entry: Entry, payer: Payer): Promise<GatewayResult | NotYet | undefined> {
    const stopped = await this.stopSwitch.isOn(payer.customerId);
    const otherIds = paymentsBehind(entry).filter((id) => id !== entry.refund.paymentId);
    const others = await Promise.all(otherIds.map((id) => this.charges.load(id)));
    const { events } = await this.record(entry, (latest, now, charge) => {
      // If another replica attempted it meanwhile, the look-up is out of date.
      if (latest.attempts.length !== entry.attempts.length) return [];
      // A later reading, such as that of the quote's other part, may have found what the look-up did not.
      const ending = afterLookUp(latest, [charge, ...others], momentOf(payer, now));
      if (ending.length > 0) return ending;
      // The charge has moved since the look-up, which therefore read the wrong books.
      if (this.gateways.of(charge) !== payer.gateway) return [];
      return payer.gateway
        ? attempt(latest, { stopped }, momentOf(payer, now))
        : handToStaff(latest, { stopped });
    });
    // It was held, and payments were stopped again during its look-up.
    if (stopped && events.length === 0) return WHILE_STOPPED;
    return events.some(({ type }) => type === 'RefundAttempted')
      ? payer.gateway?.refund(entry.refund)
      : undefined;
  }

  /** Of a charge that no gateway holds, the ledger is all that can be known. */
  private async lookAt(paymentId: string, ...also: PaymentsEvent[]): Promise<ChargeState> {
    const gateway = this.gateways.of(await this.charges.load(paymentId));
    if (!gateway) return this.charges.proceed(paymentId, () => also);
    const reading = await gateway.read(paymentId);
    const charge = await this.charges.proceed(paymentId, (before) => [
      ...afterReading(before, reading, gateway.terms),
      ...also,
    ]);
    for (const rollback of forgottenIn(reading, charge)) await this.rollbacks.record(rollback);
    return charge;
  }

  /** The order's other charge may lie with another account, which says nothing against this one. */
  private async lookAtOther(paymentId: string): Promise<ChargeState> {
    try {
      return await this.lookAt(paymentId);
    } catch (error) {
      if (isPaymentMissing(error)) return this.charges.load(paymentId);
      throw error;
    }
  }

  /** Answers the events that were stored, and the entry after them. */
  private async record(
    { refund }: Entry,
    decide: (entry: Entry, now: string, charge: ChargeState) => PaymentsEvent[],
  ): Promise<{ events: readonly PaymentsEvent[]; latest?: Entry }> {
    const { state, events } = await this.charges.proceedWithEvents(refund.paymentId, (before, now) => {
      const entry = before.entries.get(refund.id);
      return entry ? decide(entry, now, before) : [];
    });
    return { events, latest: state.entries.get(refund.id) };
  }
}
