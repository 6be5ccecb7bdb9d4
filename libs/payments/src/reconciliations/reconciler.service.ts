import { Injectable } from '@nestjs/common';
import { itemsOfPages, type Report } from '@redress/api';
import { DAY, InvalidInput, Refused, compareTimes, dayOf, inUtc, isAfter, plus } from '@redress/contracts';
import type { ChargeState } from '../charges/charge';
import { refundedOnDayOf } from '../charges/charge-lists';
import { Charges } from '../charges/charges.store';
import { isPaymentMissing, isWithin, type GatewayRefund, type Period } from '../gateways/gateway';
import { Gateways } from '../gateways/gateways';
import { unavailable } from '../gateways/outage.mapper';
import { isByHand } from '../refunds/entry';
import { byPayment, compare, unmatched } from './compare';

const MAX_PERIOD_DAYS = 31;
const MAX_REFUNDS = 10_000;
const PAGE_SIZE = 200;

/** Reads the ledger and the gateway, and writes to neither. */
@Injectable()
export class Reconciler {
  constructor(
    private readonly charges: Charges,
    private readonly gateways: Gateways,
  ) {}

  async report(asked: Period): Promise<Report> {
    const period = checked(asked);
    // The gateway first: whatever it has of ours is by then in the ledger.
    const listed = await this.listedIn(period);
    const refundsOf = byPayment(listed);
    const charges = await this.chargesIn(period, [...refundsOf.keys()]);
    this.checkGatewayOf(charges, period);
    const refunds = new Map(listed.map((refund) => [refund.id, refund]));
    for (const charge of charges) {
      if (unmatched(charge, refundsOf.get(charge.id) ?? [], period).length === 0) continue;
      for (const refund of await this.refundsOf(charge)) refunds.set(refund.id, refund);
    }
    const gateway = this.gateways.main.name;
    return { ...period, gateway, ...compare(charges, [...refunds.values()], period) };
  }

  /** A payment that the gateway lacks is a difference to report, and no reason to withhold the report. */
  private async refundsOf(charge: ChargeState): Promise<GatewayRefund[]> {
    try {
      return (await this.gateways.of(charge)?.read(charge.id))?.refunds ?? [];
    } catch (error) {
      return isPaymentMissing(error) ? [] : unavailable(error);
    }
  }

  private async listedIn(period: Period): Promise<GatewayRefund[]> {
    const refunds: GatewayRefund[] = [];
    try {
      for (const gateway of this.gateways.all)
        for await (const refund of gateway.refundsIn(period)) if (refunds.push(refund) > MAX_REFUNDS) break;
    } catch (error) {
      unavailable(error);
    }
    if (refunds.length > MAX_REFUNDS) throw tooMany();
    return refunds;
  }

  private async chargesIn({ from, to }: Period, paymentIds: readonly string[]): Promise<ChargeState[]> {
    const charges = new Map<string, ChargeState>();
    for (let day = `${dayOf(from)}T00:00:00Z`; isAfter(to, day); day = plus(day, DAY)) {
      const refunded = itemsOfPages((cursor) =>
        this.charges.listOrFail(refundedOnDayOf(day), { cursor, limit: PAGE_SIZE }),
      );
      for await (const { state } of refunded) charges.set(state.id, state);
    }
    for (const id of paymentIds) if (!charges.has(id)) charges.set(id, await this.charges.load(id));
    return [...charges.values()];
  }

  /** Forgetting to name the gateway would otherwise report every real refund as missing. */
  private checkGatewayOf(charges: readonly ChargeState[], period: Period): void {
    const hasRealRefunds = charges
      .flatMap(({ entries }) => [...entries.values()])
      .filter((entry) => !isByHand(entry))
      .some(
        ({ refund, sandbox, requestedAt }) =>
          refund.gatewayId !== undefined && !sandbox && isWithin(period, requestedAt),
      );
    if (!this.gateways.main.terms.sandbox || !hasRealRefunds) return;
    throw new Refused({
      code: 'other_gateway',
      detail:
        'Refunds of this period were real. Set REDRESS_GATEWAY=stripe and STRIPE_API_KEY, or REDRESS_GATEWAY=shopify and the SHOPIFY_ variables.',
    });
  }
}

function checked({ from, to }: Period): Period {
  const length = compareTimes(to, from);
  if (length > 0 && length <= MAX_PERIOD_DAYS * DAY) return { from: inUtc(from), to: inUtc(to) };
  throw new InvalidInput([
    { field: 'to', message: `must be after from, by at most ${MAX_PERIOD_DAYS} days` },
  ]);
}

const tooMany = (): InvalidInput =>
  new InvalidInput([
    { field: 'to', message: `must be earlier: the period has more than ${MAX_REFUNDS} refunds` },
  ]);
