import { formatDecimal } from '@redress/contracts';
import { creditNoteFor, refundOf, type Books } from '@redress/shopify';
import { readBooks, requireNoNewRefund } from './books.client';
import { DONE, ERRORS, LeftToStaff, change, type Progress, type Writing } from './writing.client';

const CREDIT = `mutation ($input: RefundInput!, $key: String!) {
  result: refundCreate(input: $input) @idempotent(key: $key) { ${ERRORS} }
}`;

const UNSETTLED: Progress = { outcome: 'waiting', note: 'Shopify has not settled the credit yet.' };

/** The credit is a refund with no transaction on a payment: crediting the account itself would take no idempotency key. */
export async function giveCredit(writing: Writing): Promise<Progress> {
  const { shopify, orderId, action } = writing;
  const { id: key, credit: amount = 0, currency } = action;
  const books = await readBooks(writing);
  const earlier = progressIn(books, key);
  if (earlier) return earlier;
  requireNoNewRefund(writing, books);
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
  return progressIn(await readBooks(writing), key) ?? UNSETTLED;
}

function progressIn(order: Books, actionId: string): Progress | undefined {
  const refund = order.refunds.find(({ note }) => note === creditNoteFor(actionId));
  if (!refund) return undefined;
  const transaction = order.transactions.find((each) => each.id === refund.transactions.nodes[0]?.id);
  const status = transaction && refundOf(transaction).status;
  if (status === 'pending') return UNSETTLED;
  if (status === 'succeeded') return DONE;
  throw new LeftToStaff(
    "Shopify shows the credit on the order, but not as a success. Check the customer's balance.",
  );
}
