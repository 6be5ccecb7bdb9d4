import {
  ConsentGiven,
  DAY,
  HOUR,
  MINUTE,
  QuoteIssued,
  RefundAuthorized,
  SECOND,
  ShopActionAuthorized,
  type Caps,
  type ProductFacts,
  type Rulebook,
} from '@redress/contracts';
import { Customers } from '@redress/customer';
import { Orders, Products } from '@redress/orders';
import { ChargesController } from '@redress/payments';
import { RefundAttempted } from '@redress/payments/events';
import { RulebooksController } from '@redress/policy';
import type { Cluster } from '../cluster/cluster';
import { FAULTS_LAST, type World } from '../world/world';
import type { Books } from './books';
import { restocked } from './catalogue';
import { BY_SHOP, type Purchase, SHOP, type Shop, changed, purchaseOf } from './shop';
import { BY_MANAGER, GOODWILL_LIMIT, MANAGER, OPERATOR } from './staff';

/** The shop's own systems and its management, which change things under a case's feet. */
export class BackOffice {
  constructor(
    private readonly world: World,
    private readonly shop: Shop,
    private readonly books: Books,
    private readonly cluster: Cluster,
  ) {}

  async stock(): Promise<void> {
    const { shop, cluster } = this;
    await Promise.all([
      ...shop.customerIds.map((id) => this.recordProfile(id)),
      ...[...shop.catalogue].map(([id, product]) => this.list(id, product)),
      ...shop.purchases.map((purchase) => this.report(purchase)),
      ...shop.purchases
        .flatMap(({ charges }) => charges)
        .map(({ id, isDuplicate, ...facts }) =>
          cluster.payments.call(ChargesController, (routes) => routes.put(id, facts, SHOP)),
        ),
    ]);
    const limits = [{ staff: OPERATOR.sub, upTo: { [shop.currency]: GOODWILL_LIMIT } }];
    await this.publish(({ rules }) => ({ rules: { ...rules, GOODWILL: { limits } } }));
    if (this.world.random.chance(0.4)) await this.revise();
  }

  /** A case takes milliseconds between its waits, so changes are aimed at its turning points. */
  meddle(): void {
    const { world } = this;
    const { customer, policy, payments } = this.cluster;
    policy.log.on(QuoteIssued, ({ customerId, data }) => this.near(customerId, data.quote.orderId));
    customer.log.on(ConsentGiven, ({ customerId, data }) => this.near(customerId, data.orderId));
    policy.log.on(RefundAuthorized, ({ customerId, data }) => this.near(customerId, data.quote.orderId));
    policy.log.on(ShopActionAuthorized, ({ customerId, data }) => this.near(customerId, data.action.orderId));
    payments.log.on(RefundAttempted, ({ customerId }) => this.near(customerId));
    // Shadow mode holds payments as the switch does, so it must end too.
    world.timeline.after(FAULTS_LAST + HOUR, () => world.spawn(() => this.publish(() => ({ mode: 'live' }))));
  }

  /** After a rollback: the orders are sent again, and management lifts a hold whose end was lost. */
  async recover(): Promise<void> {
    const { world } = this;
    await Promise.all(this.shop.purchases.map((purchase) => this.report(purchase)));
    world.timeline.after(FAULTS_LAST + HOUR, () =>
      world.spawn(async () => {
        await this.publish(() => ({ mode: 'live' }));
        await this.setStopSwitch(false);
      }),
    );
  }

  private recordProfile(id: string): Promise<unknown> {
    return this.cluster.customer.call(Customers, (customers) =>
      customers.recordProfile(id, { name: 'A. Customer', email: `${id}@example.com` }, BY_SHOP),
    );
  }

  private near(customerId?: string, orderId?: string): void {
    const { world, shop } = this;
    const purchase =
      shop.purchases.find(({ id }) => id === orderId) ?? purchaseOf(world.random, shop, customerId);
    const shortly = (act: () => unknown): void => world.spawn(() => world.pause(1, 10 * MINUTE).then(act));
    if (world.strikes('refund from outside', purchase.id)) shortly(() => this.refundFromOutside(purchase));
    if (world.strikes('order changed', purchase.id)) shortly(() => this.change(purchase));
    if (world.strikes('product changed', 'shortly')) shortly(() => this.restock());
    if (world.strikes('rulebook changed', 'shortly')) shortly(() => world.isCalm || this.revise());
    if (world.strikes('payments stopped', 'shortly')) shortly(() => this.stopForAWhile());
  }

  private refundFromOutside({ charges }: Purchase): void {
    const { random } = this.world;
    const charge = random.pick(charges);
    const left = this.books.leftOn(charge);
    if (left > 0) this.books.book(charge, random.chance(0.4) ? left : random.duration(1, left));
  }

  private change(purchase: Purchase): Promise<unknown> {
    purchase.latest = changed(this.world, purchase.latest);
    return this.report(purchase);
  }

  private restock(): Promise<unknown> {
    const { random } = this.world;
    const [id, product] = random.pick([...this.shop.catalogue]);
    return this.list(id, restocked(random, product));
  }

  private list(id: string, product: ProductFacts): Promise<unknown> {
    return this.cluster.orders.insist(Products, (products) => products.record(id, product, BY_SHOP));
  }

  private report(purchase: Purchase): Promise<unknown> {
    return this.cluster.orders.insist(Orders, (orders) =>
      orders.record(purchase.id, purchase.latest, BY_SHOP),
    );
  }

  private revise(): Promise<unknown> {
    const { random } = this.world;
    const limit = { [this.shop.currency]: random.duration(2000, 40_000) };
    const capped = (caps: Caps): Partial<Rulebook>[] =>
      ['perRefund', 'perCustomer', 'perDay', 'perDay'].map((cap) => ({ caps: { ...caps, [cap]: limit } }));
    return this.publish(({ caps, rules, exceptions }) =>
      random.pick<Partial<Rulebook>>([
        { mode: random.pick(['live', 'review', 'review', 'shadow'] as const) },
        { mode: 'review', exceptions: { ...exceptions, approveUpTo: limit } },
        { maxRefundsPerOrder: 3 },
        { maxRefundsPerOrder: 2, offerValidHours: 1, returnWithinDays: 2 },
        { rules: { ...rules, DEFECTIVE: { windowDays: random.between(5, 60), keepItemsUnder: limit } } },
        { rules: { ...rules, NOT_RECEIVED: undefined } },
        { remedies: { DEFECTIVE: ['store_credit', 'exchange'], LATE_DELIVERY: ['store_credit'] } },
        { maxRefundsPerOrder: 3, unprovenClaims: { most: 1, withinDays: 90 }, shopActionWithinHours: 1 },
        ...capped(caps),
      ]),
    );
  }

  private publish(change: (current: Rulebook) => Partial<Rulebook>): Promise<unknown> {
    return this.cluster.policy.insist(RulebooksController, async (routes) => {
      const { rulebook } = await routes.current();
      const revised = { ...rulebook, paymentsStopped: false, ...change(rulebook) };
      return routes.publish({ rulebook: revised, note: 'Revised.' }, BY_MANAGER);
    });
  }

  private async stopForAWhile(): Promise<void> {
    await this.setStopSwitch(true);
    await this.world.pause(SECOND, 5 * DAY);
    await this.setStopSwitch(false);
  }

  private setStopSwitch(stopped: boolean): Promise<unknown> {
    return this.cluster.policy.insist(RulebooksController, (routes) =>
      routes.setStopSwitch({ stopped, note: 'A precaution.' }, MANAGER),
    );
  }
}
