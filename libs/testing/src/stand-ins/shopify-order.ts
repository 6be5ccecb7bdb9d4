import { formatDecimal, sum, totalOf } from '@redress/contracts';

export type ShopifyFault = 'refuse' | 'throttle' | 'error_before_commit' | 'reset_after_commit';

let lastNumber = 5_000_000_000;
export const nextGid = (type) => `gid://shopify/${type}/${(lastNumber += 1)}`;

/** Shopify's times have whole seconds. */
export const shopifyTime = (ms = Date.now()) => new Date(ms).toISOString().replace(/\.\d+Z$/, 'Z');

export function connection(items, { first, after = '0' }) {
  if (!(first <= 250)) throw new Error('first must be given, and at most 250');
  const end = Number(after ?? 0) + first;
  return {
    nodes: items.slice(end - first, end),
    pageInfo: { hasNextPage: end < items.length, endCursor: String(end) },
  };
}

/** One order in the stand-in's books, with the fields that Shopify's schema gives it. The shop's own currency is CHF. */
export class ShopifyOrder {
  readonly id = nextGid('Order');
  readonly name: string;
  readonly email: string;
  readonly presentmentCurrencyCode: string;
  readonly createdAt = shopifyTime(Date.now() - 5 * 86_400_000);
  readonly taxesIncluded = true;
  readonly billingAddress = { name: 'Ines Okafor' };
  readonly shippingAddress = { address1: '1 High St', city: 'Leeds', zip: 'LS1 1AA', countryCodeV2: 'GB' };
  readonly lines;
  readonly books = [];
  readonly refundsMade = [];
  readonly disputes = [];
  readonly parcels = [];
  /** Each fault strikes one `refundCreate`, in order. */
  readonly faults: ShopifyFault[] = [];
  test = false;
  updatedAt: string;
  newRefundsAre = 'SUCCESS';

  constructor({
    name = `#${lastNumber}`,
    email = `buyer${lastNumber}@example.com`,
    currency = 'USD',
    lines = [{ sku: 'LAMP', price: 10_000, quantity: 1 }],
    gateway = 'shopify_payments',
    updatedAt = shopifyTime(),
  } = {}) {
    [this.name, this.email, this.presentmentCurrencyCode, this.updatedAt] = [
      name,
      email,
      currency,
      updatedAt,
    ];
    this.lines = lines.map(({ sku, price, quantity }) => ({
      ...{ id: nextGid('LineItem'), sku, name: sku, price, quantity, currentQuantity: quantity },
      ...{ taxable: true, isGiftCard: false, taxLines: [], discountAllocations: [] },
      originalUnitPriceSet: this.bag(price),
    }));
    this.book('SALE', this.total, {
      gateway,
      manualPaymentGateway: gateway === 'bank_deposit',
      createdAt: this.createdAt,
    });
  }

  get number(): number {
    return Number(this.id.split('/').at(-1));
  }

  get total(): number {
    return sum(this.lines.map(({ price, quantity }) => price * quantity));
  }

  /** The id under which Redress knows its payment. */
  get paymentId(): string {
    return `shopify_${this.number}_${this.books[0].id.split('/').at(-1)}`;
  }

  get paidBack(): number[] {
    return this.standingRefunds.map(({ amount }) => amount);
  }

  get refundable(): number {
    return this.total - totalOf(this.standingRefunds);
  }

  deliver(deliveredAt = shopifyTime(Date.now() - 86_400_000)): this {
    const sent = this.lines.map((lineItem) => ({ lineItem, quantity: lineItem.currentQuantity }));
    this.parcels.push({
      ...{ status: 'SUCCESS', displayStatus: 'DELIVERED', createdAt: this.createdAt, deliveredAt },
      trackingInfo: [{ company: 'DHL', number: 'JD0142' }],
      fulfillmentLineItems: (page) => connection(sent, page),
    });
    return this;
  }

  touch(): void {
    this.updatedAt = shopifyTime();
  }

  refund(amount: number, note?: string) {
    const [sale] = this.books;
    const transaction = this.book('REFUND', amount, {
      ...sale,
      status: this.newRefundsAre,
      parentTransaction: sale,
      createdAt: shopifyTime(),
    });
    const refund = { note, transactions: (page) => connection([transaction], page) };
    this.refundsMade.push(refund);
    this.touch();
    return refund;
  }

  displayFulfillmentStatus = () => (this.parcels.length > 0 ? 'FULFILLED' : 'UNFULFILLED');
  totalPriceSet = () => this.bag(this.total);
  subtotalPriceSet = () => this.bag(this.total);
  totalTipReceivedSet = () => this.bag(0);
  lineItems = (page) => connection(this.lines, page);
  shippingLines = (page) => connection([], page);
  fulfillments = ({ first }) => this.parcels.slice(0, first);
  transactions = ({ first }) => this.books.slice(0, first);
  refunds = ({ first }) => this.refundsMade.slice(0, first);

  private get standingRefunds() {
    return this.books.filter(({ kind, status }) => kind === 'REFUND' && status !== 'FAILURE');
  }

  private book(kind, amount, fields) {
    const transaction = {
      status: 'SUCCESS',
      ...fields,
      id: nextGid('OrderTransaction'),
      kind,
      amount,
      amountSet: this.bag(amount),
    };
    this.books.push(transaction);
    return transaction;
  }

  private bag(amount: number) {
    const currencyCode = this.presentmentCurrencyCode;
    return {
      presentmentMoney: { amount: formatDecimal({ amount, currency: currencyCode }), currencyCode },
      shopMoney: {
        amount: formatDecimal({ amount: Math.round(amount * 0.9), currency: 'CHF' }),
        currencyCode: 'CHF',
      },
    };
  }
}
