import type { Denial, DenialCode, HandoffCause } from '@redress/contracts';

const BECAUSE: Record<HandoffCause, string> = {
  customer_asked: 'Of course.',
  not_understood: "I'm sorry, I couldn't work out what you need.",
  no_orders: "I couldn't find an order on your account.",
  needs_review: "This isn't something that I can decide.",
  offer_declined: "Understood, I won't make that refund.",
  wants_replacement: "I can't arrange a replacement myself, and I have made no refund for this.",
  exception_refused: "I'm sorry, a manager did not approve the refund.",
  exception_expired: "I'm sorry, no manager decided on the refund in time.",
  shadow_mode: 'Thank you.',
  consent_withdrawn: 'Your approval is withdrawn, and no refund was made for it.',
  refund_failed: 'This needs a person to put right.',
  refund_in_doubt: "I still can't confirm whether your refund went through.",
  return_overdue: "We have no record of your return arriving, so it hasn't been refunded.",
  return_unexpected: 'Your return arrived after its offer had closed, so it has not been refunded.',
  no_answer_in_time: "I'm sorry, this is taking longer than it should.",
};

const REFERRED_BECAUSE: Partial<Record<DenialCode, string>> = {
  order_not_found: "I couldn't find that order on your account.",
  items_not_in_order: "Those items don't match what the order holds.",
  delivery_date_unknown: "Our records don't say when that was delivered.",
  loss_unconfirmed:
    "The carrier's latest update doesn't show the parcel as lost, so I can't refund it myself.",
  replacement_sent: 'Our records show a replacement as delivered or on its way.',
  exception_not_allowed: 'The time in which I can refund this has passed.',
  payment_disputed: "The payment is being disputed with your bank, so I can't refund it here.",
  partial_cancellation: 'I can cancel only a whole order.',
  payment_missing: "I couldn't match the order to its payment.",
};

export function handoffText(cause: HandoffCause, denial?: Denial): string {
  const because = (denial && REFERRED_BECAUSE[denial.code]) ?? BECAUSE[cause];
  return `${because} I've passed your case to our support team, who will reply here.`;
}
