import { Nested, formatDecimal } from '@redress/contracts';
import { BOOKS, Books, creditNoteFor, refundOf } from '@redress/shopify';
import { IsOptional } from 'class-validator';
import { DONE, ERRORS, LeftToStaff, change, type Progress, type Writing } from './writing.client';

const READ_BOOKS = `query ($id: ID!) { order(id: $id) { ${BOOKS} } }`;

const CREDIT = `mutation ($input: RefundInput!, $key: String!) {
  result: refundCreate(input: $input) @idempotent(key: $key) { ${ERRORS} }
}`;

const UNSETTLED: Progress = { outcome: 'waiting', note: 'Shopify has not settled the credit yet.' };

class BooksRead {
  @IsOptional() @Nested(Books) order?: Books;
}

/** The credit is a refund with no transaction on a payment: crediting the account itself would take no idempotency key. */
export async function giveCredit(writing: Writing): Promise<Progress> {
  const { shopify, orderId, action } = writing;
  const { id: key, credit: amount = 0, currency } = action;
  const earlier = await lookUp(writing);
  if (earlier) return earlier;
  const storeCreditRefund = {
    amount: { amount: formatDecimal({ amount, currency }), currencyCode: currency },
  };
  const input = {
    orderId,
    currency,
    note: creditNoteFor(key),
    notify: false,
    refundMethods: [{ storeCreditRefund }],
  };
  await change(shopify, CREDIT, { input, key });
  return (await lookUp(writing)) ?? UNSETTLED;
}

async function lookUp({ shopify, orderId: id, action }: Writing): Promise<Progress | undefined> {
  const { order } = await shopify.query(BooksRead, READ_BOOKS, { id });
  if (!order) throw new LeftToStaff('Shopify shows no such order. Check the scope read_all_orders.');
  const refund = order.refunds.find(({ note }) => note === creditNoteFor(action.id));
  if (!refund) return undefined;
  const transaction = order.transactions.find((each) => each.id === refund.transactions.nodes[0]?.id);
  const status = transaction && refundOf(transaction).status;
  if (status === 'pending') return UNSETTLED;
  if (status === 'succeeded') return DONE;
  throw new LeftToStaff(
    "Shopify shows the credit on the order, but not as a success. Check the customer's balance.",
  );
}
