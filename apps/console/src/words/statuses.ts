import type { CaseView, ExceptionStatus, OfferStatus, QuoteStatus } from '@redress/api';
import type { Refund, RefundStatus, RefundWait } from '@redress/contracts';

export type Tone = 'plain' | 'good' | 'info' | 'warn' | 'bad';
export type Status = [label: string, tone: Tone];

export const URGENT: Status = ['Urgent', 'bad'];

export const CASE_STATUSES: Record<CaseView['status'], Status> = {
  working: ['Working', 'info'],
  awaiting_customer: ['Waiting for the customer', 'plain'],
  awaiting_staff: ['Waiting for a manager', 'warn'],
  awaiting_return: ['Waiting for a return', 'plain'],
  handed_off: ['With a person', 'warn'],
  resolved: ['Resolved', 'good'],
};

export const OFFER_STATUSES: Record<OfferStatus, Status> = {
  open: ['Open', 'info'],
  approved: ['Approved', 'info'],
  under_way: ['Under way', 'info'],
  done: ['Done', 'good'],
  failed: ['Failed', 'bad'],
  in_doubt: ['In doubt', 'warn'],
  closed: ['Closed', 'plain'],
};

export const QUOTE_STATUSES: Record<QuoteStatus, Status> = {
  ...OFFER_STATUSES,
  open: ['Waits for the customer', 'info'],
  awaiting_exception: ['Waits for a manager, not sent', 'warn'],
  exception_refused: ['Refused by a manager', 'bad'],
  declined: ['Declined by the customer', 'warn'],
  superseded: ['Replaced by a later offer', 'plain'],
  set_aside: ['Closed when a person took over', 'plain'],
};

export const EXCEPTION_STATUSES: Record<ExceptionStatus, Status> = {
  pending: ['Waits for a manager', 'warn'],
  granted: ['Granted', 'good'],
  refused: ['Refused', 'bad'],
  void: ['Void', 'plain'],
};

const REFUND_STATUSES: Record<RefundStatus, Status> = {
  requested: ['Not sent yet', 'warn'],
  unknown: ['Outcome unknown', 'warn'],
  pending: ['Pending', 'info'],
  succeeded: ['Paid', 'good'],
  failed: ['Failed', 'bad'],
};

const REFUND_WAITS: Record<RefundWait, Status> = {
  customer: ['Waits for bank details', 'warn'],
  balance: ['Waits for funds', 'warn'],
};

export const statusOfRefund = ({ status, waitsFor }: Refund): Status =>
  waitsFor ? REFUND_WAITS[waitsFor] : REFUND_STATUSES[status];
