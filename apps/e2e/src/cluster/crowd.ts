import { setTimeout as sleep } from 'node:timers/promises';
import { EARBUDS, delivered, ok, path, type Case, type Page, type Purchase, type Shop } from '../driver';

const AT_ONCE = 10;
const LOOK_EVERY_MS = 250;

export async function inBatches<Item, Result>(items: Item[], act: (item: Item) => Promise<Result>) {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += AT_ONCE) {
    results.push(...(await Promise.all(items.slice(start, start + AT_ONCE).map(act))));
  }
  return results;
}

/** Many customers with one order each, who approve every offer and try again whenever Redress is down. */
export class Crowd {
  /** The offers that were approved, even if an outage swallowed the acknowledgement. */
  readonly approved = new Set<string>();
  private readonly acknowledged = new Set<string>();
  /** Answers that no outage explains. */
  readonly refusals: unknown[] = [];
  private watching?: Promise<void>;
  private leaving = false;

  private constructor(
    private readonly shop: Shop,
    readonly purchases: Purchase[],
  ) {}

  static async of(size: number, shop: Shop): Promise<Crowd> {
    const purchases = await inBatches(Array.from({ length: size }), async () => {
      const purchase = await (await shop.newCustomer()).buys(delivered([EARBUDS]));
      // The charge could cover two refunds, so the gateway would not stop a second one.
      Object.assign(purchase.charge, { amount: 2 * purchase.charge.amount });
      return purchase;
    });
    const crowd = new Crowd(shop, purchases);
    crowd.watching = crowd.watch();
    return crowd;
  }

  /** How many the gateway has paid, by its own books. */
  get paid(): number {
    return this.purchases.filter(({ paidBack }) => paidBack.length > 0).length;
  }

  async cases(): Promise<Case[]> {
    const cases: Case[] = [];
    for (let cursor: string | undefined = ''; cursor !== undefined;) {
      const route = `/v1/cases?limit=200${cursor && path`&cursor=${cursor}`}`;
      const page: Page<Case> = await ok(this.shop.auditor.get<Page<Case>>(route));
      cases.push(...page.items);
      cursor = page.next ?? undefined;
    }
    return cases;
  }

  async leave(): Promise<void> {
    this.leaving = true;
    await this.watching;
  }

  private async watch(): Promise<void> {
    for (; !this.leaving; await sleep(LOOK_EVERY_MS)) {
      const waiting = this.shop.auditor.get<Page<Case>>('/v1/cases?status=awaiting_customer&limit=200');
      // A connection that an outage cut is tried again on the next look.
      await ok(waiting)
        .then(({ items }) => inBatches(items, (each) => this.approve(each)))
        .catch(() => undefined);
    }
  }

  private async approve({ id, offer }: Case): Promise<void> {
    if (!offer || this.acknowledged.has(offer.id)) return;
    const { orderId, amount, currency } = offer;
    const owner = this.purchases.find((purchase) => purchase.id === orderId)?.facts.customerId;
    if (!owner) return; // The shop has other customers too.
    this.approved.add(offer.id);
    const approval = { offerId: offer.id, decision: 'approve', orderId, amount, currency };
    const customer = await this.shop.as('customer', owner);
    const { status, body } = await customer.post(path`/v1/cases/${id}/consent`, approval);
    if (status < 300) this.acknowledged.add(offer.id);
    else if (status < 500) this.refusals.push(body);
  }
}
