import type { DenialCode, Failure, TicketWait, TicketCause, Topic } from '@redress/contracts';
import type { TicketOpened } from '../events';

const QUESTIONS: Record<TicketCause, string> = {
  customer_asked: 'The customer asked for a person. What do they need?',
  not_understood: 'The agent could not tell what the customer means. What do they need?',
  no_orders: 'The customer has no orders on record. Did they order under another account?',
  needs_review: 'The rulebook does not settle this. What should be done?',
  offer_declined: 'The customer declined the refund. What do they want instead?',
  wants_replacement: 'The customer wants a replacement, and none has been arranged. Can one be sent?',
  consent_withdrawn: 'The customer withdrew their approval. What do they want instead?',
  exception_refused: 'A manager refused the exception. Is there another way to help?',
  exception_expired: 'No manager decided the exception in time. Should it be asked for again?',
  exception_overdue: 'An exception is past its deadline. Which manager will decide it?',
  refund_failed: 'The refund did not go through. Is the customer still owed it, and how should they be paid?',
  refund_in_doubt:
    "Did this refund go through? Check the gateway's own records before paying anything, and have a manager confirm it if it did not.",
  return_overdue: 'The return has not arrived. Is it still coming?',
  return_unexpected: 'Goods came back for an offer that had closed. Should they be refunded?',
  no_answer_in_time: 'The case stalled. Is a refund under way, and what is the customer still waiting for?',
  shadow_mode: 'Shadow mode: nothing was sent. Is the draft the right answer?',
  late_again: 'Why do deliveries to this customer keep being late?',
  others_may_be_affected: 'The agent suspects a wider problem. Are other customers affected?',
  recurring_failure: 'What is the cause, and who else is affected?',
  shop_refused: 'The shop did not carry this out, and no later step has run. What can be offered instead?',
  shop_overdue:
    'The shop has not answered in time, and no later step has run. Was it carried out? Offer nothing else until the shop has answered.',
  shop_answered_late:
    'The shop carried this out after its deadline, and no later step has run. Is a difference still owed, or was something else given meanwhile?',
  return_queried:
    'Returned goods are in poor condition. Should they be accepted with a plain receipt, or the return be withdrawn?',
  sent_anyway:
    'The order was sent as it stood before it was cancelled or changed. Can it be stopped, or must it come back?',
  opened_by_staff: 'Staff opened this case for the customer. What does the note ask for?',
  replied_to_staff: 'The customer has answered a message from staff. What do they need?',
};

/** The questions that would otherwise speak of a refund. */
const REMEDY_QUESTIONS: Partial<Record<TicketCause, string>> = {
  offer_declined: 'The customer declined the offer. What do they want instead?',
  return_unexpected: 'Goods came back for an offer that has closed. What should the customer get for them?',
  no_answer_in_time:
    'The case stalled. Has the shop been asked, or are payments stopped, and what is the customer waiting for?',
};

const REFERRAL_QUESTIONS: Partial<Record<DenialCode, string>> = {
  no_rule: 'The rulebook has no rule for this reason. What should be done?',
  order_not_found: "The order is not on this customer's account. Which one do they mean?",
  items_not_in_order: 'The items do not match the order. Which ones do they mean?',
  delivery_date_unknown: 'When was this delivered?',
  no_promise: 'A delivery fee was paid, and no promised time is on record. Was it late?',
  no_limit_for_currency: "The rulebook states no limit in this order's currency. What should be refunded?",
  payment_missing: 'A payment is missing from the records. How was this paid, and how often?',
  payment_disputed: 'The payment is disputed, and a refund could pay twice. How will the dispute end?',
  loss_unconfirmed: 'The carrier has not reported a loss. Where is the parcel?',
  replacement_sent:
    'A replacement is delivered or under way. Has the customer got it, and is a refund due as well?',
  exception_not_allowed:
    'The replacement was lost outside the window, and the rulebook allows no exception. Is there another way to help?',
  duplicate_unclear:
    'Two charges match, but one is refunded, disputed or needed for an order. Is anything owed?',
  shipped_before: 'The order reads as pending, but was sent or has tracking. Where are the goods?',
  earlier_refund_failed:
    'An earlier refund failed in part, or after its goods came back. How should the rest be paid?',
  already_remedied: 'Another remedy already covers these goods. Did it reach the customer?',
  remedy_not_offered:
    'The rulebook does not offer what the customer wants for this. Would another remedy do?',
  items_not_named: 'The claim names no items. Which ones does the customer mean?',
  variant_unknown:
    "What the customer wants instead is not among the product's variants. What should be sent?",
  edit_unclear:
    'The change would empty the order, move a discount to another product, or take lines of different prices. What should be changed?',
  edit_under_way: 'An earlier change to this order is still with the shop. Has it been carried out?',
  address_missing: 'The customer wants an address changed. What is the new one?',
  more_than_left: 'Less is left on the order than this needs. What is still owed?',
  partial_cancellation: 'The customer wants to cancel part of an order. Can it be changed?',
};

const WAIT_QUESTIONS: Record<TicketWait, string> = {
  customer:
    "The gateway needs the customer's bank details for this refund. Has its request reached them? Pay no other way unless the refund fails.",
  balance:
    "The shop's balance at the gateway is too low for this refund. Who will top it up? Pay no other way unless the refund fails.",
  access:
    "The gateway refuses the shop's API key for this refund, or shows no such payment. Who will check the key? Pay no other way unless the refund fails.",
};

const TOPIC_QUESTIONS: Partial<Record<Topic, string>> = {
  harm: 'The customer may be reporting an injury or a danger. Are they safe, and could others be at risk?',
  legal: 'The customer speaks of legal action or a chargeback. Who should answer them?',
  data_request: 'The customer asks about their personal data. What do they want, and by when is it due?',
  language: 'The message is not in English. What does the customer need?',
};
const NOT_HANDLED = 'The agent has no remedy or answer for this. What does the customer need?';

export function incidentQuestion({
  kind,
  carrier = 'an unnamed carrier',
  method = '',
  sku = '',
}: Failure): string {
  const what =
    kind === 'defect'
      ? `reported ${sku} as defective`
      : `had late or lost ${method} deliveries by ${carrier}`;
  return `Several customers have ${what}. ${QUESTIONS.recurring_failure}`;
}

export function questionForStaff({ cause, denial, offer, topic, waitsFor }: TicketOpened): string {
  if (waitsFor) return WAIT_QUESTIONS[waitsFor];
  if (cause !== 'needs_review') return (offer?.remedy && REMEDY_QUESTIONS[cause]) ?? QUESTIONS[cause];
  if (denial) return REFERRAL_QUESTIONS[denial.code] ?? QUESTIONS[cause];
  return topic ? (TOPIC_QUESTIONS[topic] ?? NOT_HANDLED) : QUESTIONS[cause];
}
