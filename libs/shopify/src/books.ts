// An order's payments and refunds in Shopify's books. A Refund proves nothing: only its transactions move money.
import { Flag, Id, ListOf, Nested, Text, Timestamp, type Money } from '@redress/contracts';
import { IsOptional } from 'class-validator';
import { MONEY, MoneyBag, moneyOf, Node, numberOf, PAGE, pageOf, Words, type Page } from './graph';

/** Shopify cuts these lists short without saying so, so one that is full may be incomplete. */
const MAX_TRANSACTIONS = 100;
const MAX_REFUNDS = 30;

const TRANSACTION = `id kind status gateway manualPaymentGateway createdAt amountSet ${MONEY} parentTransaction { id }`;

export const REFUND = `note transactions(first: 5) { nodes { ${TRANSACTION} } ${PAGE} }`;

export const BOOKS = `id disputes { id }
  transactions(first: ${MAX_TRANSACTIONS}) { ${TRANSACTION} }
  refunds(first: ${MAX_REFUNDS}) { note transactions(first: 5) { nodes { id } ${PAGE} } }`;

export const READ_BOOKS = `query ($id: ID!) { order(id: $id) { ${BOOKS} } }`;

export class Transaction extends Node {
  @Id() kind!: string;
  @Id() status!: string;
  @IsOptional() @Text(300, { blank: true }) gateway = '';
  /** Shopify only records such a payment, as with a bank deposit or cash on delivery. */
  @Flag() manualPaymentGateway!: boolean;
  @Timestamp() createdAt!: string;
  @Nested(MoneyBag) amountSet!: MoneyBag;
  @IsOptional() @Nested(Node) parentTransaction?: Node;
}

class Refund {
  @IsOptional() @Words() note = '';
  @Nested(pageOf(Node)) transactions!: Page<Node>;
}

export class Books extends Node {
  @ListOf(Node) disputes!: Node[];
  @ListOf(Transaction) transactions!: Transaction[];
  @ListOf(Refund) refunds!: Refund[];
}

export class BooksRead {
  @IsOptional() @Nested(Books) order?: Books;
}

export interface BookedRefund extends Money {
  id: string;
  /** Redress's own id, if it made the refund. */
  refundId?: string;
  createdAt: string;
  status: 'pending' | 'succeeded' | 'failed';
}

export interface BookedPayment extends Money {
  /** It names the order too, since refunds can be read only by way of that. */
  id: string;
  transaction: Transaction;
  /** The refunds come oldest first. */
  refunds: BookedRefund[];
}

/** A refund has no metadata, so its note carries our id. */
export const noteFor = (refundId: string): string => `Redress refund ${refundId}`;

/** Store credit is a refund in Shopify's books, and a remedy of its own in Redress's. */
export const creditNoteFor = (actionId: string): string => `Redress credit ${actionId}`;

/** The shop actions under which Redress gave store credit on the order. */
export const creditActionsIn = ({ refunds }: Books): string[] =>
  refunds.flatMap(({ note }) => /^Redress credit (\S+)$/.exec(note)?.[1] ?? []);

/** The number of the order that a payment's id names, if it is an id of Shopify's books. */
export const orderOfPayment = (paymentId: string): string | undefined =>
  /^shopify_(\d+)_\d+$/.exec(paymentId)?.[1];

export function refundOf({ id, status, createdAt, amountSet }: Transaction, note = ''): BookedRefund {
  // A status that Shopify does not know counts as pending, which keeps the money set aside.
  const open = status === 'SUCCESS' ? 'succeeded' : 'pending';
  return {
    id: `shopify_${numberOf(id)}`,
    refundId: /^Redress refund (\S+)/.exec(note)?.[1],
    ...moneyOf(amountSet),
    createdAt,
    status: status === 'FAILURE' || status === 'ERROR' ? 'failed' : open,
  };
}

/** Throws rather than answer with only some of the refunds. */
export function paymentsIn({ id: orderId, transactions, refunds }: Books): BookedPayment[] {
  const isCutShort =
    refunds.length >= MAX_REFUNDS || refunds.some((each) => each.transactions.pageInfo.hasNextPage);
  if (isCutShort || transactions.length >= MAX_TRANSACTIONS)
    throw new RangeError('it has more transactions or refunds than can be read at once');
  const paid = transactions.filter(
    ({ kind, status }) => ['SALE', 'CAPTURE'].includes(kind) && status === 'SUCCESS',
  );
  const notes = new Map(refunds.flatMap((each) => each.transactions.nodes.map(({ id }) => [id, each.note])));
  // A refund to store credit may name no payment, and has used one up all the same.
  const paymentOf = ({ parentTransaction }: Transaction): Transaction | undefined =>
    paid.find(({ id }) => id === parentTransaction?.id) ?? paid[0];
  const isOwnCredit = ({ id }: Transaction): boolean => notes.get(id)?.startsWith(creditNoteFor('')) ?? false;
  return paid.map((transaction) => ({
    id: `shopify_${numberOf(orderId)}_${numberOf(transaction.id)}`,
    ...moneyOf(transaction.amountSet),
    transaction,
    refunds: transactions
      .filter((each) => each.kind === 'REFUND' && paymentOf(each) === transaction && !isOwnCredit(each))
      .map((each) => refundOf(each, notes.get(each.id))),
  }));
}

/** The refunds of these payments that have not failed. */
export const unfailedRefundsOf = (payments: readonly BookedPayment[]): BookedRefund[] =>
  payments.flatMap(({ refunds }) => refunds).filter(({ status }) => status !== 'failed');
