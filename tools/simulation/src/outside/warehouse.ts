import type { ReturnReceipt, ShopActionView } from '@redress/api';
import {
  DAY,
  MINUTE,
  ReturnRequested,
  SECOND,
  ShopActionRequested,
  type Units,
  sameData,
} from '@redress/contracts';
import { ReturnsController, ShopActionsController } from '@redress/orders';
import { ShopActionRecorded } from '@redress/orders/events';
import type { Cluster } from '../cluster/cluster';
import type { World } from '../world/world';
import { BY_SHOP, SHOP, type Shop } from './shop';

type Outcome = 'done' | 'refused';

/** Goods that really came back in good condition. */
export interface Arrival {
  orderId: string;
  items: readonly Units[];
}

/** The shop's own books of goods and credit: what really happened to them, whatever Redress believes. */
export class Warehouse {
  /** The actions that the shop carried out, whether or not it said so. */
  readonly carriedOut: ShopActionView[] = [];
  readonly arrivals: Arrival[] = [];
  /** The shop knows an action by its id, so one that it is asked for again gets its first answer. */
  private readonly outcomes = new Map<string, Outcome>();
  private readonly returnsSent = new Set<string>();

  constructor(
    private readonly world: World,
    private readonly shop: Shop,
    private readonly cluster: Cluster,
  ) {}

  open(): void {
    const { world } = this;
    const { log } = this.cluster.orders;
    log.on(ShopActionRequested, ({ data }) => world.spawn(() => this.takeUp(data.action.id)));
    log.on(ReturnRequested, ({ data }) => world.spawn(() => this.awaitReturn(data)));
  }

  private async takeUp(id: string): Promise<void> {
    const { world } = this;
    const { orders } = this.cluster;
    await world.pause(SECOND, DAY);
    const action = await orders.insist(ShopActionsController, (routes) => routes.get(id));
    if (!action) return;
    const outcome = this.outcomes.get(id) ?? this.carryOut(action);
    this.outcomes.set(id, outcome);
    if (world.strikes('shop never answers', id)) return;
    if (world.strikes('shop answers late', id)) await world.pause(3 * DAY, 10 * DAY);
    const answer = (said: Outcome): Promise<unknown> =>
      orders.insist(ShopActionsController, (routes) => routes.answer(id, { outcome: said }, BY_SHOP));
    await answer(outcome);
    if (!world.strikes('shop answers twice', id)) return;
    // Only a restored Orders could take the opposite for the first answer, and the fault would be the shop's.
    if (!world.hasGoneBack)
      await orders.call(ShopActionsController, (routes) =>
        routes.answer(id, { outcome: outcome === 'done' ? 'refused' : 'done' }, BY_SHOP),
      );
    await world.pause(SECOND, DAY);
    await answer(outcome);
  }

  private carryOut(action: ShopActionView): Outcome {
    const { id, kind, orderId, address } = action;
    if (this.world.strikes('shop refuses an action', id)) return 'refused';
    const purchase = this.shop.purchases.find((each) => each.id === orderId);
    if (purchase && (kind === 'edit_lines' || kind === 'change_address')) {
      const { latest } = purchase;
      const edit = this.cluster.orders.log.all(ShopActionRecorded).find(({ data }) => data.action.id === id)
        ?.data.edit;
      const lines = latest.items.map(({ sku, quantity }) => ({ sku, quantity }));
      if (latest.status !== 'PENDING' || (edit && !sameData(edit.before, lines))) return 'refused';
      purchase.latest = { ...latest, ...(edit ? edit.after : { shippingAddress: address }) };
    }
    this.carriedOut.push(action);
    return 'done';
  }

  /** Some parcels come after their return has lapsed or was withdrawn, and some never come. */
  private async awaitReturn({ orderId, quoteId: offerId, items = [] }: ReturnRequested): Promise<void> {
    const { world } = this;
    const { random } = world;
    if (this.returnsSent.has(offerId)) return;
    this.returnsSent.add(offerId);
    let awaited = items;
    while (awaited.length > 0 && random.chance(0.88)) {
      await world.pause(MINUTE, random.pick([DAY, DAY, 90 * DAY]));
      const { sku, quantity } = random.pick(awaited);
      const isPart = world.strikes('return arrives in part', offerId);
      const parcel = isPart ? [{ sku, quantity: random.between(1, quantity) }] : awaited;
      if (world.strikes('return arrives in poor condition', offerId)) {
        await this.report(orderId, { offerId, items: parcel, condition: 'poor', note: 'Scratched.' });
        continue;
      }
      world.note('returns that arrive', offerId);
      this.arrivals.push({ orderId, items: parcel });
      await this.report(orderId, { offerId, items: isPart || random.chance(0.5) ? parcel : undefined });
      awaited = awaited
        .map((line) => ({
          ...line,
          quantity: line.quantity - (parcel.find((each) => each.sku === line.sku)?.quantity ?? 0),
        }))
        .filter((line) => line.quantity > 0);
    }
  }

  /** A receipt that is sent again after a crash has the same key, or a part would count twice. */
  private report(orderId: string, receipt: ReturnReceipt): Promise<unknown> {
    const cause = { ...BY_SHOP, id: `receipt_${this.world.random.bytes(8).toString('hex')}` };
    return this.cluster.orders.insist(ReturnsController, (routes) =>
      routes.receive(orderId, receipt, SHOP, cause),
    );
  }
}
