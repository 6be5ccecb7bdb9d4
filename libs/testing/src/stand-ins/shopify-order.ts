import { countBySku, formatDecimal, sum, totalOf } from '@redress/contracts';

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

const STORE_CREDIT = 'shopify_store_credit';
const isCredit = ({ gateway }) => gateway === STORE_CREDIT;

/** One order in the stand-in's books, with the fields that Shopify's schema gives it. The shop's own currency is CHF. */
export class ShopifyOrder {
  readonly id = nextGid('Order');
  readonly name: string;
  readonly email: string;
  readonly presentmentCurrencyCode: string;
  readonly createdAt = shopifyTime(Date.now() - 5 * 86_400_000);
  readonly taxesIncluded = true;
  readonly billingAddress = { name: 'Ines Okafor' };
  shippingAddress = {
    firstName: 'Ines',
    address1: '1 High St',
    city: 'Leeds',
    zip: 'LS1 1AA',
    countryCodeV2: 'GB',
  };
  readonly lines;
  readonly books = [];
  readonly refundsMade = [];
  readonly disputes = [];
  readonly parcels = [];
  /** Each fault strikes one `refundCreate`, in order. */
  readonly faults: ShopifyFault[] = [];
  /** It strikes the first call of each mutation that a write-back makes. */
  firstCallsMeet?: ShopifyFault;
  readonly returnsMade = [];
  readonly holds = [];
  readonly tags: string[] = [];
  readonly customer = { id: nextGid('Customer'), firstName: 'Ines', defaultAddress: undefined };
  /** What was written back, in order. */
  readonly changes: string[] = [];
  cancelledAt?: string;
  cannotBeCancelled = false;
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
    this.lines = lines.map((line) => this.lineOf(line, 'ALL'));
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
    return sum(this.lines.map(({ paidEach, quantity }) => paidEach * quantity));
  }

  /** What the customer owes, or is owed where it is negative. Store credit is neither. */
  get outstanding(): number {
    const kept = sum(this.lines.map(({ paidEach, currentQuantity }) => paidEach * currentQuantity));
    return kept - totalOf(this.books.filter(({ kind }) => kind === 'SALE')) + sum(this.paidBack);
  }

  get credits(): number[] {
    return this.standingRefunds.filter(isCredit).map(({ amount }) => amount);
  }

  /** What is on the order now, by SKU. */
  get holding(): Record<string, number> {
    const left = this.lines.map(({ sku, currentQuantity: quantity }) => ({ sku, quantity }));
    return Object.fromEntries(countBySku(left.filter(({ quantity }) => quantity > 0)));
  }

  /** The id under which Redress knows its payment. */
  get paymentId(): string {
    return `shopify_${this.number}_${this.books[0].id.split('/').at(-1)}`;
  }

  get paidBack(): number[] {
    return this.standingRefunds.filter((each) => !isCredit(each)).map(({ amount }) => amount);
  }

  get refundable(): number {
    return totalOf(this.books.filter(({ kind }) => kind === 'SALE')) - totalOf(this.standingRefunds);
  }

  deliver(deliveredAt = shopifyTime(Date.now() - 86_400_000)): this {
    const sent = this.unsent.map((lineItem) => ({
      id: nextGid('FulfillmentLineItem'),
      lineItem,
      quantity: lineItem.currentQuantity,
    }));
    this.parcels.push({
      sent,
      ...{ status: 'SUCCESS', displayStatus: 'DELIVERED', createdAt: this.createdAt, deliveredAt },
      trackingInfo: [{ company: 'DHL', number: 'JD0142' }],
      fulfillmentLineItems: (page) => connection(sent, page),
    });
    return this;
  }

  lineOf({ sku, price, quantity, percentOff = 0 }, targetSelection = 'EXPLICIT') {
    const off = Math.round((price * percentOff) / 100);
    const allocation = {
      allocatedAmountSet: this.bag(off * quantity),
      discountApplication: { __typename: 'ManualDiscountApplication', targetSelection },
    };
    return {
      ...{
        id: nextGid('LineItem'),
        sku,
        name: sku,
        price,
        paidEach: price - off,
        quantity,
        currentQuantity: quantity,
      },
      ...{ taxable: true, isGiftCard: false, taxLines: [], discountAllocations: off > 0 ? [allocation] : [] },
      originalUnitPriceSet: this.bag(price),
    };
  }

  payInvoice(): void {
    this.book('SALE', this.outstanding, { ...this.books[0], createdAt: shopifyTime() });
    this.touch();
  }

  credit(amount: number, note?: string) {
    return this.refund(amount, note, { gateway: STORE_CREDIT, parentTransaction: undefined });
  }

  touch(): void {
    this.updatedAt = shopifyTime();
  }

  refund(amount: number, note?: string, fields = {}) {
    const [sale] = this.books;
    const transaction = this.book('REFUND', amount, {
      ...sale,
      status: this.newRefundsAre,
      parentTransaction: sale,
      createdAt: shopifyTime(),
      ...fields,
    });
    const refund = { note, transactions: (page) => connection([transaction], page) };
    this.refundsMade.push(refund);
    this.touch();
    return refund;
  }

  displayFulfillmentStatus = () => {
    if (this.holds.length > 0) return 'ON_HOLD';
    if (this.parcels.length === 0) return 'UNFULFILLED';
    return this.unsent.length > 0 ? 'PARTIALLY_FULFILLED' : 'FULFILLED';
  };
  fulfillmentOrders = (page) => {
    const status = this.holds.length > 0 ? 'ON_HOLD' : 'OPEN';
    const id = this.id.replace('Order', 'FulfillmentOrder');
    return connection(
      [{ id, status: this.unsent.length > 0 ? status : 'CLOSED', fulfillmentHolds: this.holds }],
      page,
    );
  };
  returnStatus = () => (this.returnsMade.length > 0 ? 'IN_PROGRESS' : 'NO_RETURN');
  returns = (page) => connection(this.returnsMade, page);
  totalOutstandingSet = () => this.bag(this.outstanding);
  totalDiscountsSet = () =>
    this.bag(sum(this.lines.map(({ price, quantity }) => price * quantity)) - this.total);
  totalPriceSet = () => this.bag(this.total);
  subtotalPriceSet = () => this.bag(this.total);
  totalTipReceivedSet = () => this.bag(0);
  lineItems = (page) => connection(this.lines, page);
  shippingLines = (page) => connection([], page);
  fulfillments = ({ first }) => this.parcels.slice(0, first);
  transactions = ({ first }) => this.books.slice(0, first);
  refunds = ({ first }) => this.refundsMade.slice(0, first);

  private get unsent() {
    const sent = this.parcels.flatMap((parcel) => parcel.sent.map(({ lineItem }) => lineItem));
    return this.lines.filter((line) => line.currentQuantity > 0 && !sent.includes(line));
  }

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

  bag(amount: number) {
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
