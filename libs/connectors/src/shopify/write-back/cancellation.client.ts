import { Id, ListOf, Nested } from '@redress/contracts';
import { Node, UserError } from '@redress/shopify';
import { IsOptional } from 'class-validator';
import { readStanding, refusalIfUnderWay } from './order.client';
import { DONE, LeftToStaff, markOf, type Progress, type Writing } from './writing.client';

const JOB = 'id status errors { message }';

const READ_JOB = `query ($id: ID!) { job: node(id: $id) { ... on OrderCancelJobResult { ${JOB} } } }`;

const CANCEL = `mutation ($id: ID!, $note: String!) {
  orderCancel(
    orderId: $id, reason: CUSTOMER, restock: true, notifyCustomer: false, staffNote: $note
    refundMethod: { originalPaymentMethodsRefund: false }
  ) { jobResult { ${JOB} } orderCancelUserErrors { message } }
}`;

class Job extends Node {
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

class JobRead {
  @IsOptional() @Nested(Job) job?: Job;
}

const UNDER_WAY: Progress = { outcome: 'waiting', note: 'Shopify is cancelling the order.' };

const notCancelled = (errors: readonly UserError[] = []): LeftToStaff =>
  new LeftToStaff(['Shopify did not cancel the order.', ...errors.map(({ message }) => message)].join(' '));

/** Shopify cancels in the background, so only the order itself says that it has. */
export async function cancel(writing: Writing): Promise<Progress> {
  const { shopify, orderId, memo } = writing;
  // The job is read first, so that one which has ended shows in the order.
  const earlier = memo.staged && (await shopify.query(JobRead, READ_JOB, { id: memo.staged }));
  const order = await readStanding(writing);
  if (order.cancelledAt) return DONE;
  if (earlier && earlier.job?.status === 'STARTED') return UNDER_WAY;
  if (earlier) throw notCancelled(earlier.job?.errors);
  // Shopify would cancel a fulfilment with its order, though the parcel has left.
  const refusal = refusalIfUnderWay(order);
  if (refusal) return refusal;

  const variables = { id: orderId, note: markOf(writing) };
  const { jobResult, orderCancelUserErrors } = (await shopify.mutate(Cancelled, CANCEL, variables))
    .orderCancel;
  if (jobResult) await writing.remember({ staged: jobResult.id });
  if ((await readStanding(writing)).cancelledAt) return DONE;
  if (!jobResult) throw notCancelled(orderCancelUserErrors);
  return UNDER_WAY;
}
