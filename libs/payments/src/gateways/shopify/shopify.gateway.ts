import { HOUR, SHOPIFY, formatDecimal, type Refund } from '@redress/contracts';
import {
  ShopifyClient,
  TurnedAway,
  gidOf,
  noteFor,
  orderOfPayment,
  paymentsIn,
  refundOf,
  BooksRead,
  READ_BOOKS,
  type BookedPayment,
  type Books,
  type ShopifyConfig,
} from '@redress/shopify';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import {
  Obstructed,
  isWithin,
  type Gateway,
  type GatewayRefund,
  type GatewayResult,
  type GatewayTerms,
  type Period,
  type Reading,
  type Whereabouts,
} from '../gateway';
import { BooksListed, CREATE_REFUND, LIST_BOOKS, RefundCreated } from './operations.mapper';

const REMEMBERED_PAYMENTS = 10_000;
/** Shopify says these of a key whose first request it is still working on, or has carried out. */
const ABOUT_THE_KEY = /idempoten|concurrent|in progress/i;

interface Found {
  books: Books;
  payment: BookedPayment;
}

const refundsOf = ({ id, refunds }: BookedPayment): GatewayRefund[] =>
  refunds.map((refund) => ({ ...refund, paymentIds: [id] }));

/** Refunds through Shopify, which passes the money back by whichever provider took it. */
export class ShopifyGateway implements Gateway {
  readonly name = SHOPIFY;
  readonly terms: GatewayTerms;
  /** Shopify keeps a key for 24 hours. */
  readonly resendWithinMs = 23 * HOUR;
  private readonly shopify: ShopifyClient;
  /** Kept from the look-up before each refund, so that nothing waits between Policy's answer and the call. */
  private readonly found = new LRUCache<string, Found>({ max: REMEMBERED_PAYMENTS });

  constructor(
    config: ShopifyConfig,
    settlementTime: string,
    private readonly logger: Logger,
  ) {
    this.shopify = new ShopifyClient(config);
    this.terms = { settlementTime, sandbox: false };
  }

  holds({ gateway }: Whereabouts): boolean {
    return gateway === SHOPIFY;
  }

  async read(paymentId: string): Promise<Reading> {
    const { books, payment } = await this.find(paymentId);
    return { refunds: refundsOf(payment), disputed: books.disputes.length > 0 };
  }

  /** Refunds cannot be listed, but each one changes its order. */
  async *refundsIn(period: Period): AsyncIterable<GatewayRefund> {
    const search = `updated_at:>='${period.from}' created_at:<'${period.to}'`;
    let after: string | undefined;
    do {
      const { nodes, pageInfo } = (await this.shopify.query(BooksListed, LIST_BOOKS, { search, after }))
        .orders;
      yield* nodes
        .flatMap(paymentsIn)
        .filter(({ transaction }) => !transaction.manualPaymentGateway)
        .flatMap(refundsOf)
        .filter(({ createdAt }) => isWithin(period, createdAt));
      after = pageInfo.hasNextPage ? pageInfo.endCursor : undefined;
    } while (after !== undefined);
  }

  async refund(refund: Refund): Promise<GatewayResult> {
    const warn = (err: unknown): undefined => {
      this.logger.warn({ err, refundId: refund.id }, 'Shopify did not accept a refund');
    };
    const found = this.found.get(refund.paymentId) ?? (await this.find(refund.paymentId).catch(warn));
    if (!found) return { kind: 'deferred' };
    if (found.payment.currency !== refund.currency) return { kind: 'rejected', cause: 'currency_differs' };
    // Shopify would book the refund as a success, and no money would move.
    if (found.payment.transaction.manualPaymentGateway)
      return { kind: 'rejected', cause: 'paid_outside_shopify' };
    try {
      const { refundCreate } = await this.shopify.mutate(
        RefundCreated,
        CREATE_REFUND,
        variablesFor(refund, found),
      );
      const [transaction] = refundCreate.refund?.transactions.nodes ?? [];
      if (transaction)
        return {
          kind: 'answered',
          refund: { ...refundOf(transaction, refundCreate.refund?.note), paymentIds: [refund.paymentId] },
        };
      const said = refundCreate.userErrors.map(({ message }) => message).join(' ');
      warn(new Error(said || 'The refund has no transaction.'));
      const isRefused = !refundCreate.refund && said !== '' && !ABOUT_THE_KEY.test(said);
      return isRefused ? { kind: 'rejected', cause: 'refused_by_shopify' } : { kind: 'unknown' };
    } catch (error) {
      warn(error);
      if (!(error instanceof TurnedAway)) return { kind: 'unknown' };
      return { kind: 'deferred', obstacle: error.because === 'access' ? 'key_refused' : undefined };
    }
  }

  private async find(paymentId: string): Promise<Found> {
    const number = orderOfPayment(paymentId);
    const books = number === undefined ? undefined : await this.booksOf(number);
    const payment = books && paymentsIn(books).find(({ id }) => id === paymentId);
    if (!payment)
      throw new Obstructed(
        'payment_not_found',
        `Shopify shows no payment ${paymentId}. Check SHOPIFY_SHOP, and the scope read_all_orders.`,
      );
    this.found.set(paymentId, { books, payment });
    return { books, payment };
  }

  private async booksOf(order: string): Promise<Books | undefined> {
    try {
      return (await this.shopify.query(BooksRead, READ_BOOKS, { id: gidOf('Order', order) })).order;
    } catch (error) {
      const isRefused = error instanceof TurnedAway && error.because === 'access';
      throw isRefused ? new Obstructed('key_refused', error.message) : error;
    }
  }
}

/** Nothing here may differ between attempts, or Shopify refuses the key. Redress sends its own receipt. */
function variablesFor(refund: Refund, { books: { id: orderId }, payment }: Found): object {
  const { id: parentId, gateway } = payment.transaction;
  const transactions = [{ orderId, parentId, gateway, kind: 'REFUND', amount: formatDecimal(refund) }];
  return {
    key: refund.id,
    input: { orderId, currency: refund.currency, note: noteFor(refund.id), notify: false, transactions },
  };
}
