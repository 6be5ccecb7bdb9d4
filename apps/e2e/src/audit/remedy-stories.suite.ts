// One customer for each remedy, played through the real services. Each is known by what they get.
import { DAY, plus } from '@redress/contracts';
import { until } from '@redress/testing';
import { record } from './log.suite';

export const [EXCHANGE, RESHIP, CREDIT, EDIT, ADDRESS, GOODWILL, WAIVER, PARTS, REFUSED] = [
  'exchange',
  'reship',
  'credit',
  'editing',
  'address',
  'goodwill',
  'waiver',
  'parts',
  'refused',
];

const one = (sku) => [{ sku, quantity: 1 }];
const variant = (sku, price) => ({ sku, options: { size: sku }, price, currency: 'USD', available: true });

function orderOf(customerId, deliveredDaysAgo) {
  const at = plus(new Date().toISOString(), -(deliveredDaysAgo ?? 1) * DAY);
  const parcel = { id: 'shp', kind: 'original', events: [{ status: 'delivered', at }] };
  return {
    customerId,
    currency: 'USD',
    placedAt: plus(at, -DAY),
    items: [
      { sku: 'M', name: 'Hoodie', quantity: 2, unitPrice: 4000, tax: 640 },
      { sku: 'MUG', name: 'Mug', quantity: 1, unitPrice: 1000, tax: 0 },
    ],
    shipping: { method: 'standard', fee: 500, tax: 0 },
    tax: 640,
    total: 10_140,
    ...(deliveredDaysAgo ? { status: 'DELIVERED', shipments: [parcel] } : { status: 'PENDING' }),
  };
}

class Story {
  private customer;
  private path;
  private offer;

  constructor(
    private staff,
    private name,
  ) {}

  async buy(deliveredDaysAgo?) {
    const { name, staff } = this;
    const order = orderOf(`cus_${name}`, deliveredDaysAgo);
    const { customerId, currency, total: amount, placedAt: capturedAt } = order;
    await staff.shop.send('PUT', `/v1/customers/${customerId}`, {
      name: 'A. Customer',
      email: `${name}@example.com`,
    });
    await staff.shop.send('PUT', `/v1/orders/${name}`, order);
    await staff.shop.send('PUT', `/v1/payments/ch_${name}`, {
      customerId,
      orderId: name,
      amount,
      currency,
      capturedAt,
      description: name,
    });
    this.customer = await staff.as('customer', customerId);
  }

  async complain(complaint) {
    const { id } = await this.customer.send('POST', '/v1/cases', complaint);
    this.path = `/v1/cases/${id}`;
  }

  async claim(claim) {
    await this.complain({ orderId: this.name, ...claim });
    await this.approve();
  }

  async offerByStaff(claim) {
    await this.complain({ text: 'I want to talk to a person' });
    const { id } = await until('a ticket', async () => (await this.view()).tickets[0]);
    await this.staff.operator.send('POST', `/v1/tickets/${id}/offers`, { orderId: this.name, ...claim });
  }

  async grant() {
    const { manager } = this.staff;
    const { id } = await until(
      'an exception',
      async () => (await manager.send('GET', '/v1/exceptions?status=pending')).items[0],
    );
    await manager.send('POST', `/v1/exceptions/${id}/decision`, { decision: 'grant', note: 'Fine.' });
  }

  async approve() {
    this.offer = await this.offerThat(({ status }) => status === 'open');
    const { id: offerId, terms } = this.offer;
    await this.customer.send('POST', `${this.path}/consent`, { offerId, terms, decision: 'approve' });
  }

  async sendBack(items?) {
    await this.offerThat(({ returnRegistered }) => returnRegistered);
    await this.staff.shop.send('POST', `/v1/orders/${this.name}/return-receipts`, { items });
  }

  async shopSays(outcome) {
    const { shop } = this.staff;
    const { id } = await until(
      'an action',
      async () => (await shop.send('GET', '/v1/shop-actions?status=pending')).items[0],
    );
    await shop.send('POST', `/v1/shop-actions/${id}/result`, { outcome });
  }

  async ends(status = 'done') {
    await this.offerThat((offer) => offer.id === this.offer.id && offer.status === status);
  }

  private offerThat(holds) {
    return until(`an offer to ${this.name}`, async () => (await this.view()).offers?.find(holds));
  }

  private view() {
    return this.customer.send('GET', this.path);
  }
}

const STORIES = {
  async [EXCHANGE](story) {
    await story.buy(3);
    await story.claim({ reason: 'CHANGED_MIND', items: one('M'), wants: 'exchange', exchangeFor: one('S') });
    await story.sendBack();
    await story.shopSays('done');
  },
  async [RESHIP](story) {
    await story.buy(3);
    await story.claim({ reason: 'MISSING_ITEM', items: one('M'), wants: 'reshipment' });
    await story.shopSays('done');
  },
  async [CREDIT](story) {
    await story.buy(3);
    await story.claim({ reason: 'DEFECTIVE', items: one('M'), wants: 'store_credit' });
    await story.shopSays('done');
  },
  async [EDIT](story) {
    await story.buy();
    await story.claim({ reason: 'CHANGE_ORDER', items: one('M'), exchangeFor: one('L') });
    await story.shopSays('done');
  },
  async [ADDRESS](story) {
    await story.buy();
    await story.claim({
      reason: 'CHANGE_ADDRESS',
      address: { line1: '1 High St', city: 'Leeds', postalCode: 'LS1', country: 'GB' },
    });
    await story.shopSays('done');
  },
  async [GOODWILL](story) {
    await story.buy(3);
    await story.offerByStaff({ reason: 'GOODWILL', amount: 1000 });
    await story.approve();
  },
  async [WAIVER](story) {
    await story.buy(40);
    await story.offerByStaff({ reason: 'DEFECTIVE', items: one('MUG'), waiveWindow: true });
    await story.grant();
    await story.approve();
  },
  async [PARTS](story) {
    await story.buy(3);
    await story.claim({ reason: 'CHANGED_MIND', items: [...one('M'), ...one('MUG')] });
    await story.sendBack(one('M'));
    await story.sendBack();
  },
  async [REFUSED](story) {
    const items = [{ sku: 'M', quantity: 2 }];
    await story.buy(3);
    await story.claim({ reason: 'CHANGED_MIND', items, wants: 'store_credit' });
    await story.sendBack();
    await story.shopSays('refused');
    await story.ends('failed');
    await story.claim({ reason: 'CHANGED_MIND', items, wants: 'refund' });
  },
};

export const playRemedies = (folder) =>
  record(folder, async (as) => {
    const [shop, manager, operator] = [
      await as('service', 'shop'),
      await as('manager', 'kim'),
      await as('operator', 'lee'),
    ];
    const variants = [variant('S', 3000), variant('M', 4000), variant('L', 5000)];
    await shop.send('PUT', '/v1/products/hoodie', { name: 'Hoodie', variants });
    const { rulebook } = await manager.send('GET', '/v1/rulebooks/current');
    rulebook.rules.GOODWILL.limits = [{ staff: 'lee', upTo: { USD: 1000 } }];
    await manager.send('POST', '/v1/rulebooks', { rulebook, note: 'Lee may offer goodwill.' });
    for (const [name, play] of Object.entries(STORIES)) {
      const story = new Story({ as, shop, manager, operator }, name);
      await play(story);
      await story.ends();
    }
    await until(
      'the last refund on its order',
      async () => (await manager.send('GET', `/v1/orders/${REFUSED}`)).status === 'PARTIALLY_REFUNDED',
    );
  });
