// What one log may vouch for in another. A fact that names an event's id also proves the order of the two
// events without a clock: the effect could name its cause only once the cause existed.
import { canonical, type Refund, type ShopAction } from '@redress/contracts';
import type { StaffClaim } from './basis';

type Id = string | undefined;
export type Fact = readonly (string | number | boolean | undefined)[];

interface Terms {
  orderId?: string;
  amount: number;
  currency: string;
}

const termsOf = ({ orderId, amount, currency }: Terms): Fact => [orderId, amount, currency];

export const owns = (customerId: Id, kind: 'order' | 'case', id: Id): Fact => ['owns', customerId, kind, id];

export const consented = (eventId: Id, customerId: Id, quoteId: string, terms: Terms): Fact => [
  'consented',
  eventId,
  customerId,
  quoteId,
  ...termsOf(terms),
];

export const consentedToTerms = (eventId: Id, terms: Id): Fact => ['consentedToTerms', eventId, terms];

export const claimedByStaff = ({ causationId, actor, amount, waiveWindow }: StaffClaim): Fact => [
  'claimedByStaff',
  causationId,
  actor,
  amount,
  waiveWindow,
];

export const actionAuthorized = (eventId: Id, customerId: Id, quoteId: string, action: ShopAction): Fact => [
  'actionAuthorized',
  eventId,
  customerId,
  quoteId,
  canonical(action),
];

/** The shop answered `done` before the action was overdue. */
export const doneInTime = (eventId: Id, quoteId: string): Fact => ['doneInTime', eventId, quoteId];

export const done = (eventId: Id, quoteId: string): Fact => ['done', eventId, quoteId];

export const refused = (eventId: Id, quoteId: string): Fact => ['refused', eventId, quoteId];

export const returned = (eventId: Id, quoteId: string): Fact => ['returned', eventId, quoteId];

export const cancellationApproved = (eventId: Id, customerId: Id, quoteId: string, orderId: Id): Fact => [
  'cancellationApproved',
  eventId,
  customerId,
  quoteId,
  orderId,
];

export const cancelled = (eventId: Id, quoteId: string): Fact => ['cancelled', eventId, quoteId];

export const authorized = (eventId: Id, customerId: Id, refund: Omit<Refund, 'status'>): Fact => [
  'authorized',
  eventId,
  customerId,
  refund.id,
  refund.paymentId,
  ...termsOf(refund),
];

/** The ledger has shown the refund in just this state. */
export const inLedger = (customerId: Id, refund: Refund): Fact => [
  'inLedger',
  customerId,
  refund.id,
  refund.paymentId,
  refund.status,
  refund.gatewayId,
  ...termsOf(refund),
];

export const paidBack = (orderId: Id, refundId: string, amount: number): Fact => [
  'paidBack',
  orderId,
  refundId,
  amount,
];

type Step =
  | 'ruled'
  | 'exception_told'
  | 'consent_heard'
  | 'return_opened'
  | 'return_heard'
  | 'action_opened'
  | 'action_heard'
  | 'shop_asked_to_cancel'
  | 'action_told'
  | 'requested'
  | 'applied'
  | 'noted'
  | 'failed'
  | 'failure_noted'
  | 'released'
  | 'reversed';

/** A claim, quote or refund has come this far. */
export const reached = (step: Step, ...ids: string[]): Fact => [step, ...ids];
