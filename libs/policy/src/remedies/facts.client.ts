import { Injectable } from '@nestjs/common';
import {
  LIST_CHARGES,
  LIST_ORDERS,
  remediesFor,
  unnamedPaymentOf,
  type Charge,
  type Claim,
  type DuplicateChargeRule,
  type Facts,
  type LateDelivery,
  type Order,
  type Rulebook,
} from '@redress/contracts';
import { Requests, eachOrder } from '@redress/messaging';
import { repeatsAmong, shortfallOf } from '../rules/duplicate-charge';
import { missedPromise } from '../rules/late-delivery';
import { siblingOf } from '../rules/swaps';

/** An unnamed payment only stands in for charges that an import did not list. */
const couldBeRepeated = ({ id, orderId }: Charge, claimedOrderId?: string): boolean =>
  orderId === undefined || (id !== unnamedPaymentOf(orderId) && orderId === (claimedOrderId ?? orderId));

/** A charge may pay an exchange's balance, which no total holds. Without a total, a person decides on a duplicate. */
const hasKnownTotal = ({ shopActions = [] }: Order): boolean =>
  shopActions.every(({ kind }) => kind !== 'ship');

/** The SKUs to ask for beside the order's own, or undefined where no goods could be sent. */
function variantsNeededFor({ reason, wants, exchangeFor }: Claim, rulebook: Rulebook): string[] | undefined {
  if (exchangeFor) return exchangeFor.map(({ sku }) => sku);
  const wishes = wants ? [wants] : remediesFor(rulebook, reason);
  return wishes.includes('exchange') || wishes.includes('reshipment') ? [] : undefined;
}

/** Policy keeps no copy of orders or charges. It asks their owners each time, so it never decides on a stale one. */
@Injectable()
export class FactsClient {
  constructor(private readonly requests: Requests) {}

  async about(customerId: string, claim: Claim, rulebook: Rulebook, now: string): Promise<Facts> {
    const { reason, orderId } = claim;
    const { rules } = rulebook;
    if (reason === 'DUPLICATE_CHARGE' && rules.DUPLICATE_CHARGE)
      return this.aboutRepeats(customerId, rules.DUPLICATE_CHARGE, orderId);
    if (orderId === undefined) return { charges: [] };
    const [facts, otherLateDeliveries] = await Promise.all([
      this.aboutOrder(customerId, orderId, variantsNeededFor(claim, rulebook)),
      reason === 'LATE_DELIVERY' ? this.lateBeside(customerId, orderId, now) : undefined,
    ]);
    return { ...facts, otherLateDeliveries };
  }

  private async aboutOrder(customerId: string, orderId: string, variantsWith?: string[]): Promise<Facts> {
    const [{ orders, variants = [] }, { charges }] = await Promise.all([
      this.requests.ask(LIST_ORDERS, { customerId, orderId, variantsWith }),
      this.requests.ask(LIST_CHARGES, { customerId, orderId }),
    ]);
    const [order] = orders;
    const skus = order?.items.map(({ sku }) => sku) ?? [];
    const needed = new Set([
      ...skus,
      ...(variantsWith ?? []),
      ...skus.map((sku) => siblingOf(sku, variants)?.sku),
    ]);
    const kept = variants.filter(({ sku }) => needed.has(sku));
    return { order, charges, variants: kept.length > 0 ? kept : undefined };
  }

  private async recentOrders(customerId: string): Promise<Order[]> {
    const orders: Order[] = [];
    for await (const order of eachOrder(this.requests, { customerId })) orders.push(order);
    return orders;
  }

  private async lateBeside(customerId: string, orderId: string, now: string): Promise<LateDelivery[]> {
    const orders = await this.recentOrders(customerId);
    return orders.filter(({ id }) => id !== orderId).flatMap((order) => missedPromise(order, now) ?? []);
  }

  /** The charges that repeat each other, and everything else that pays for the same orders. */
  private async aboutRepeats(
    customerId: string,
    rule: DuplicateChargeRule,
    claimedOrderId?: string,
  ): Promise<Facts> {
    const { charges: recent } = await this.requests.ask(LIST_CHARGES, { customerId });
    const repeated = repeatsAmong(recent, rule).flatMap(({ original, later }) => [original, later]);
    const unnamed = repeated.filter(({ orderId }) => orderId === undefined);
    const orders = unnamed.length > 0 ? await this.recentOrders(customerId) : [];
    const mayPayFor = orders.filter(({ id: orderId, total, currency }) =>
      unnamed.some(
        (charge) => charge.currency === currency && charge.amount === shortfallOf({ orderId, total }, recent),
      ),
    );
    const orderIds = [
      ...new Set([...repeated.flatMap(({ orderId }) => orderId ?? []), ...mayPayFor.map(({ id }) => id)]),
    ];
    const paidFor = await Promise.all(orderIds.map((orderId) => this.aboutOrder(customerId, orderId)));
    const charges = new Map(
      [...repeated, ...paidFor.flatMap((facts) => facts.charges)].map((charge) => [charge.id, charge]),
    );
    return {
      charges: [...charges.values()],
      chargesSearched: recent.filter((charge) => couldBeRepeated(charge, claimedOrderId)).length,
      orderTotals: paidFor.flatMap(({ order }) =>
        order && hasKnownTotal(order) ? [{ orderId: order.id, total: order.total }] : [],
      ),
    };
  }
}
