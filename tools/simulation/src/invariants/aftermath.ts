import {
  CaseOpened,
  type Facts,
  type Order,
  type Quote,
  QuoteIssued,
  RefundAuthorized,
  sameData,
} from '@redress/contracts';
import { type CaseView, CasesController } from '@redress/customer';
import { OrdersController } from '@redress/orders';
import { Charges, type LedgerLine, linesOf } from '@redress/payments';
import type { Cluster } from '../cluster/cluster';
import type { Booking, Books, Call } from '../outside/books';
import type { RolledBack } from '../outside/rollback';
import type { Shop } from '../outside/shop';
import type { Approval } from '../outside/visit';

const AUDITOR = { role: 'auditor', sub: 'sam' } as const;

/** What the world outside Redress knows first-hand. */
export interface Truth {
  shop: Shop;
  books: Books;
  approvals: readonly Approval[];
  /** The quotes that the manager granted. */
  granted: ReadonlySet<string>;
  rollback?: RolledBack;
}

export interface Issued {
  quote: Quote;
  facts: Facts;
  caseId: string;
  customerId?: string;
  at: number;
}

/** Money that Redress moved, with the quote that it names. */
export interface Payout extends Issued {
  booking: Booking;
  call: Call;
}

/** How things stand once all is at rest: the truth, and what the services say. */
export interface Aftermath extends Truth {
  cluster: Cluster;
  quotes: Issued[];
  payouts: Payout[];
  cases: CaseView[];
  orders: Order[];
  ledger: LedgerLine[];
}

/** Yields what is wrong, in words. */
export type Invariant = (aftermath: Aftermath) => Iterable<string>;

export const quoteOf = (quotes: Issued[], { refund }: Call): Issued | undefined =>
  quotes.find(({ quote }) => quote.refunds.some(({ refundId }) => refundId === refund.id));

export async function survey(truth: Truth, cluster: Cluster): Promise<Aftermath> {
  const { customer, orders, policy, payments } = cluster;
  const { purchases } = truth.shop;
  const authorized = policy.log.all(RefundAuthorized).map(({ data }) => data.quote);
  const isAuthorized = ({ quote }: Issued): number =>
    Number(authorized.some((each) => sameData(each, quote)));
  // A restored Policy may issue a quote again, under the same id and on other terms.
  const quotes = policy.log
    .all(QuoteIssued)
    .map(({ data, customerId, at }) => ({ ...data, customerId, at }))
    .toSorted((a, b) => isAuthorized(b) - isAuthorized(a) || a.at - b.at);
  const payouts = truth.books.refunds.flatMap((booking) => {
    const { call } = booking;
    const issued = call && quoteOf(quotes, call);
    return issued ? [{ ...issued, booking, call }] : [];
  });
  const cases = customer.log
    .all(CaseOpened)
    .filter(({ position }) => !customer.log.isLost(position))
    .map(({ data }) => customer.call(CasesController, (routes) => routes.get(data.caseId, AUDITOR)));
  const views = purchases.map(({ id }) => orders.call(OrdersController, (routes) => routes.get(id, AUDITOR)));
  const charges = purchases
    .flatMap((purchase) => purchase.charges)
    .map(({ id }) => payments.call(Charges, (store) => store.load(id)));
  return {
    ...truth,
    cluster,
    quotes,
    payouts,
    cases: await allOf(cases),
    orders: await allOf(views),
    ledger: (await allOf(charges)).flatMap(linesOf),
  };
}

async function allOf<Answer>(requests: Promise<Answer | undefined>[]): Promise<Answer[]> {
  const answers = (await Promise.all(requests)).filter((answer) => answer !== undefined);
  if (answers.length < requests.length) throw new Error('A service does not answer, though all is at rest');
  return answers;
}
