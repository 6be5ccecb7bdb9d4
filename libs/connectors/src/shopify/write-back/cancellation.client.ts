import { Id, ListOf, Nested } from '@redress/contracts';
import { UserError } from '@redress/shopify';
import { IsOptional } from 'class-validator';
import { readStanding, refusalIfUnderWay } from './order.client';
import { DONE, LeftToStaff, type Progress, type Writing } from './writing.client';

const CANCEL = `mutation ($id: ID!, $note: String!) {
  orderCancel(
    orderId: $id, reason: CUSTOMER, restock: true, notifyCustomer: false, staffNote: $note
    refundMethod: { originalPaymentMethodsRefund: false }
  ) { jobResult { status errors { message } } orderCancelUserErrors { message } }
}`;

class Job {
  @Id() status!: string;
  @ListOf(UserError) errors!: UserError[];
}

class Cancellation {
  @IsOptional() @Nested(Job) jobResult?: Job;
  @ListOf(UserError) orderCancelUserErrors!: UserError[];
}

class Cancelled {
  @Nested(Cancellation) orderCancel!: Cancellation;
}

/** Shopify cancels in the background, so only the order itself says that it has. */
export async function cancel(writing: Writing): Promise<Progress> {
  const { shopify, action, orderId } = writing;
  const order = await readStanding(writing);
  if (order.cancelledAt) return DONE;
  // Shopify would cancel a fulfilment with its order, though the parcel has left.
  const refusal = refusalIfUnderWay(order);
  if (refusal) return refusal;

  const variables = { id: orderId, note: `Redress ${action.id}` };
  const { jobResult, orderCancelUserErrors } = (await shopify.query(Cancelled, CANCEL, variables))
    .orderCancel;
  if ((await readStanding(writing)).cancelledAt) return DONE;
  const errors = [...orderCancelUserErrors, ...(jobResult?.errors ?? [])].map(({ message }) => message);
  if (errors.length > 0 || jobResult?.status === 'FAILED')
    throw new LeftToStaff(`Shopify did not cancel the order. ${errors.join(' ')}`);
  return { outcome: 'waiting', note: 'Shopify is cancelling the order.' };
}
