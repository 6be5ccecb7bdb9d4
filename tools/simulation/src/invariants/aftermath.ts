import type { CaseView, LedgerLine, ShopActionView } from '@redress/api';
import {
  countBySku,
  QuoteIssued,
  QuoteSplit,
  RefundAuthorized,
  sameData,
  ShopActionAuthorized,
  type Facts,
  type Order,
  type Quote,
  type Units,
} from '@redress/contracts';
import { CasesController } from '@redress/customer';
import { CaseOpened } from '@redress/customer/events';
import { OrdersController } from '@redress/orders';
import { Charges, linesOf } from '@redress/payments';
import type { Cluster } from '../cluster/cluster';
import type { MemoryLog } from '../cluster/memory-log';
import type { Booking, Books, Call } from '../outside/books';
import type { RolledBack } from '../outside/rollback';
import type { Shop } from '../outside/shop';
import type { Approval } from '../outside/visit';
import type { Warehouse } from '../outside/warehouse';

const AUDITOR = { role: 'auditor', sub: 'sam' } as const;

/** What the world outside Redress knows first-hand. */
export interface Truth {
  shop: Shop;
  books: Books;
  warehouse: Warehouse;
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
  /** The time of the split, where the quote is one of its sides. */
  splitAt?: number;
}

/** The id under which a quote was shown, approved and granted. */
export const offerIdOf = ({ id, partOf }: Quote): string => partOf ?? id;

/** Something that the shop did on Redress's word, with the quote that it names. */
export interface Deed extends Issued {
  action: ShopActionView;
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
  deeds: Deed[];
  cases: CaseView[];
  orders: Order[];
  ledger: LedgerLine[];
}

/** Yields what is wrong, in words. */
export type Invariant = (aftermath: Aftermath) => Iterable<string>;

export const quoteOf = (quotes: Issued[], { refund }: Call): Issued | undefined =>
  quotes.find(({ quote }) => quote.refunds.some(({ refundId }) => refundId === refund.id));

function quotesIn(log: MemoryLog): Issued[] {
  const issued = log.all(QuoteIssued).map(({ data, customerId, at }) => ({ ...data, customerId, at }));
  const sides = log
    .all(QuoteSplit)
    .flatMap(({ data: { quoteId, part, rest }, at: splitAt }) =>
      issued
        .filter(({ quote, at }) => quote.id === quoteId && at <= splitAt)
        .flatMap((whole) => [part, rest].map((quote) => ({ ...whole, quote, splitAt }))),
    );
  return [...issued, ...sides];
}

/** The newest terms under the action's quote id that called for just this action when Policy authorized it. */
function quoteBehind(action: ShopActionView, quotes: Issued[], log: MemoryLog): Issued {
  const requestedAt = Date.parse(action.requestedAt);
  const authorizedAt =
    log
      .all(ShopActionAuthorized)
      .findLast(({ data, at }) => data.action.id === action.id && at <= requestedAt)?.at ?? requestedAt;
  const unitsIn = (lines: readonly Units[] = []): object => Object.fromEntries(countBySku(lines));
  const timeOf = ({ at, splitAt = at }: Issued): number => splitAt;
  const newest = quotes
    .filter((issued) => issued.quote.id === action.offerId && timeOf(issued) <= authorizedAt)
    .filter(
      ({ quote }) => quote.credit === action.credit && sameData(unitsIn(quote.sends), unitsIn(action.items)),
    )
    .toSorted((a, b) => timeOf(a) - timeOf(b))
    .at(-1);
  if (!newest) throw new Error(`The shop carried out ${action.id}, which no quote calls for`);
  return newest;
}

export async function survey(truth: Truth, cluster: Cluster): Promise<Aftermath> {
  const { customer, orders, policy, payments } = cluster;
  const { purchases } = truth.shop;
  const authorized = policy.log.all(RefundAuthorized).map(({ data }) => data.quote);
  const isAuthorized = ({ quote }: Issued): number =>
    Number(authorized.some((each) => sameData(each, quote)));
  // A restored Policy may issue a quote again, under the same id and on other terms.
  const quotes = quotesIn(policy.log).toSorted((a, b) => isAuthorized(b) - isAuthorized(a) || a.at - b.at);
  const deeds = truth.warehouse.carriedOut.map((action) => ({
    ...quoteBehind(action, quotes, policy.log),
    action,
  }));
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
    deeds,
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
