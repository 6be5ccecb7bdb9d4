import type {
  DenialCode,
  ExceptionGround,
  Mode,
  Reason,
  RemedyKind,
  TicketCause,
  Topic,
  VoidCause,
} from '@redress/contracts';

/** Words for a code with no label of its own: `IN_TRANSIT`, `in_transit` and `InTransit` read "In transit". */
export function inWords(code: string): string {
  const words = code
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const labelIn = (labels: Partial<Record<string, string>>, code: string): string =>
  labels[code] ?? inWords(code);

/** The log names an actor as `manager:kim`, or as `redress:policy`. */
export const personIn = (actor: string): string =>
  actor.startsWith('redress:') ? 'Redress' : actor.replace(/^(\w+):(.+)$/, '$2 ($1)');

export const REASONS: Record<Reason, string> = {
  DEFECTIVE: 'Defective item',
  NOT_RECEIVED: 'Lost parcel',
  REPLACEMENT_LOST: 'Lost replacement',
  LATE_DELIVERY: 'Late delivery',
  DUPLICATE_CHARGE: 'Duplicate charge',
  CANCEL: 'Cancellation',
  CHANGED_MIND: 'Change of mind',
  MISSING_ITEM: 'Missing item',
  WRONG_ITEM: 'Wrong item',
  CHANGE_ORDER: 'Change to an order',
  CHANGE_ADDRESS: 'Change of address',
  GOODWILL: 'Goodwill',
};

export const REMEDIES: Record<RemedyKind, string> = {
  refund: 'Refund',
  cancellation: 'Cancellation',
  exchange: 'Exchange',
  reshipment: 'Reshipment',
  store_credit: 'Store credit',
  order_edit: 'Order edit',
  address_change: 'Address change',
};

export const GROUNDS: Record<ExceptionGround, string> = {
  outside_window: 'Outside the refund window',
  repeat_refund: 'The order has been refunded before',
  refunded_outside: 'The order has a refund made outside Redress',
  already_cancelled: 'The order was already cancelled',
  review: 'Review mode: every remedy needs a manager',
  refund_cap: 'Over the cap for one refund',
  customer_cap: 'Over the cap for one customer',
  daily_cap: "Over the shop's daily cap",
  unproven_value: 'No record proves it, and it is worth too much to take on trust',
  unproven_often: 'The customer has made too many claims that no record proves',
  gift_card: 'It includes a gift card, which may have been spent',
  discount_unclear: 'The record does not say which item the discount belongs to',
  unknown_remedy: "This order had a remedy that a restore has lost. Check the shop's own records",
};

export const groundsIn = (grounds: string[]): string =>
  grounds.map((each) => labelIn(GROUNDS, each)).join('; ');

export const CAUSES: Record<TicketCause, string> = {
  customer_asked: 'Asked for a person',
  not_understood: 'Not understood',
  no_orders: 'No orders on record',
  needs_review: 'Not settled by the rules',
  offer_declined: 'Offer declined',
  wants_replacement: 'Wants a replacement',
  consent_withdrawn: 'Approval withdrawn',
  exception_refused: 'Exception refused',
  exception_expired: 'Exception expired',
  exception_overdue: 'Exception overdue',
  refund_failed: 'Refund failed',
  refund_in_doubt: 'Refund in doubt',
  return_overdue: 'Return overdue',
  return_unexpected: 'Unexpected return',
  no_answer_in_time: 'Case stalled',
  shadow_mode: 'Draft to check',
  late_again: 'Late again',
  others_may_be_affected: 'Others may be affected',
  recurring_failure: 'Recurring failure',
  shop_refused: 'The shop refused',
  shop_overdue: 'Shop action overdue',
  shop_answered_late: 'The shop answered late',
  return_queried: 'Return in poor condition',
  sent_anyway: 'Sent after a change',
  opened_by_staff: 'Opened by staff',
  replied_to_staff: 'Replied to staff',
};

export const TOPICS: Record<Topic, string> = {
  order_status: 'Where an order is',
  refund_status: 'Where a refund is',
  return_policy: 'Return policy',
  return_address: 'Return address',
  replacement: 'Replacement',
  exchange: 'Exchange',
  store_credit: 'Store credit',
  wrong_item: 'Wrong item',
  missing_item: 'Missing item',
  change_order: 'Change to an order',
  change_address: 'Change of address',
  billing: 'Billing',
  discount: 'Discount',
  account: 'Account',
  subscription: 'Subscription',
  product_question: 'Product question',
  accident: 'Accidental damage',
  harm: 'Injury or danger',
  legal: 'Legal or chargeback threat',
  data_request: 'Personal data request',
  language: 'Another language',
  defect: 'Defect',
  delivery: 'Delivery',
  cancellation: 'Cancellation',
  return: 'Return',
  thanks: 'Thanks',
  person: 'Wants a person',
  other: 'Other',
};

/** A service one release behind sends no topic. */
export const topicIn = (topic?: Topic): string | undefined => topic && labelIn(TOPICS, topic);

export const DENIALS: Record<DenialCode, string> = {
  not_delivered: 'The order has not been delivered',
  outside_window: 'It is outside the refund window',
  already_refunded: 'It has already been refunded',
  nothing_paid: 'Nothing was paid for it',
  not_late: 'The delivery was not late',
  no_promise: 'No promised delivery time is on record',
  no_duplicate: 'No charge is a duplicate',
  not_cancellable: 'The order can no longer be cancelled',
  no_rule: 'The rulebook has no rule for it',
  order_not_found: "The order is not on this customer's account",
  items_not_in_order: 'The items are not in the order',
  delivery_date_unknown: 'The delivery date is unknown',
  no_limit_for_currency: 'The rulebook has no limit in this currency',
  payment_missing: 'No payment on record covers the order',
  payment_disputed: 'The payment is disputed',
  loss_unconfirmed: 'The carrier has not reported a loss',
  replacement_sent: 'A replacement is delivered or under way',
  exception_not_allowed: 'It is outside the window, and no exception is allowed',
  duplicate_unclear: 'It is unclear whether the charge is a duplicate',
  partial_cancellation: 'Only part of the order is to be cancelled',
  shipped_before: 'The order may already have been sent',
  earlier_refund_failed: 'An earlier refund failed',
  records_unreadable: 'The records could not be read',
  not_changeable: 'The order can no longer be changed',
  final_sale: 'The item was a final sale',
  out_of_stock: 'The item to send is out of stock',
  already_remedied: 'It has already been made good in another way',
  remedy_not_offered: 'The rulebook does not offer that remedy for this reason',
  items_not_named: 'It is not clear which items are meant',
  variant_unknown: 'The catalogue has no such variant, or it does not match the items that it replaces',
  edit_unclear: 'The edit would empty the order, or the item is on it at two prices',
  edit_under_way: 'The shop has yet to confirm an earlier edit or cancellation of this order',
  address_missing: 'No new address was given',
  over_staff_limit: 'The amount is over the goodwill limit of whoever offered it',
  more_than_left: 'It is worth more than is left to refund on the order',
};

export const VOID_CAUSES: Partial<Record<VoidCause, string>> = {
  superseded: 'A later offer in its case replaced it.',
  stale: 'The records or the rulebook changed, or another remedy took its items.',
  exception_expired: 'Nobody decided it in time.',
};

export const MODES: Record<Mode, [name: string, effect: string]> = {
  shadow: ['Shadow', 'The agent only drafts. No offer is made and no money moves.'],
  review: ['Review', 'A manager grants every remedy before it is offered.'],
  live: ['Live', 'The rules decide. Managers see only the exceptions.'],
};
