export const HANDOFFS = {
  handoff_customer_asked: 'Of course.',
  handoff_not_understood: "I'm sorry, I couldn't work out what you need.",
  handoff_no_orders: "I couldn't find an order on your account.",
  handoff_needs_review: "This isn't something that I can decide.",
  handoff_not_handled: "This isn't something that I can help with myself.",
  handoff_harm:
    "I'm very sorry to hear this. If anyone is hurt or in danger, please get help first, and don't use the product. I've marked your case as urgent.",
  handoff_language: "I'm sorry, I can read only English.",
  handoff_offer_declined: "Understood, I won't make that refund.",
  handoff_wants_replacement: "I can't arrange a replacement myself, and I have made no refund for this.",
  handoff_exception_refused: "I'm sorry, a manager did not approve the refund.",
  handoff_exception_expired: "I'm sorry, no manager decided on the refund in time.",
  handoff_shadow_mode: 'Thank you.',
  handoff_consent_withdrawn: 'Your approval for {purchase} is withdrawn, and no refund was made for it.',
  handoff_refund_failed: 'This needs a person to put right.',
  handoff_refund_waits: 'A person needs to follow this up.',
  handoff_refund_in_doubt: "I still can't confirm whether your refund went through.",
  handoff_return_overdue: "We have no record of your return arriving, so it hasn't been refunded.",
  handoff_return_unexpected: 'Your return arrived after its offer had closed, so it has not been refunded.',
  handoff_no_answer_in_time: "I'm sorry, this is taking longer than it should.",

  referral_order_not_found: "I couldn't find that order on your account.",
  referral_earlier_refund_failed: 'An earlier refund for this order did not go through in full.',
  referral_items_not_in_order: "Those items don't match what the order holds.",
  referral_delivery_date_unknown: "Our records don't say whether or when that was delivered.",
  referral_no_promise: 'Our records show no promised delivery time for that order.',
  referral_loss_unconfirmed:
    "The carrier's latest update doesn't show the parcel as lost, so I can't refund it myself.",
  referral_replacement_sent: 'Our records show a replacement as delivered or on its way.',
  referral_exception_not_allowed: 'The time in which I can refund this has passed.',
  referral_payment_disputed: "The payment is being disputed with your bank, so I can't refund it here.",
  referral_partial_cancellation: 'I can cancel only a whole order.',
  referral_payment_missing: "I couldn't find the payment for that in our records.",

  handoff_closing: "I've passed your case to our support team, who will reply here.",
  ticket_overdue: "I'm sorry that nobody has replied yet. Your case is now marked as overdue for our team.",
  late_again:
    "I'm sorry that this has happened again: orders {orders} were late within {days} days. The cause is unknown, so I've asked our team to look into it. That won't hold up a refund.",
  review_requested:
    "I've asked our team to check whether other customers are affected as well. That won't hold up your case.",
} as const;
