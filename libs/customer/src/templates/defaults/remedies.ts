/** The remedies that the shop carries out. No sentence about a refund is used of them, apart from a difference. */
export const REMEDIES = {
  remedy_exchange: 'the exchange for order {order}',
  remedy_reshipment: 'the replacement for order {order}',
  remedy_store_credit: 'the store credit for order {order}',
  remedy_order_edit: 'the change to order {order}',
  remedy_address_change: 'the change of address for order {order}',
  remedy_cancellation: 'the cancellation of order {order}',
  remedy_own_address: 'the change of your address',
  address_erased: 'the address that you gave',

  offer_exchange: 'I can exchange {goods} for {sends} (order {order}).',
  offer_reshipment:
    'I can have the shop send you {sends} at no charge, in place of a refund (order {order}).',
  offer_store_credit:
    'I can have the shop give you {amount} in store credit {goods} (order {order}). No money goes back to your payment method.',
  credit_for_items: 'for {items}',
  credit_for_items_and_shipping: 'for {items} and shipping',
  credit_for_delivery_fee: 'for the delivery fee',
  credit_for_goodwill: 'as a gesture of goodwill',
  offer_removal: 'I can have the shop take {goods} off order {order}.',
  offer_swap: 'I can have the shop take {goods} off order {order}, and put {sends} on it instead.',
  offer_order_address: 'I can have the shop change the delivery address of order {order} to {destination}.',
  offer_own_address:
    'I can have the shop change the address on your account to {destination}. Orders that you have already placed keep theirs.',
  offer_difference:
    'Once the shop has confirmed it, the difference of {amount} goes back to your original payment method.',
  offer_balance_due:
    'That costs {amount} more, which the shop will collect from you first. No payment is taken in this conversation.',
  offer_no_difference: 'There is no difference to pay or to get back.',
  offer_needs_return_first: 'You would need to send back the {items} first.',

  remedy_expired:
    "The offer of {remedy} has expired, and it did not go ahead. If you still want it, tell me and I'll check again.",
  remedy_stale:
    'Something changed before {remedy} could go ahead, so it did not, and it has to be checked again.',
  remedy_replaced:
    'The offer of {remedy} had been replaced when your approval arrived, so it did not go ahead.',
  remedy_set_aside: 'The offer of {remedy} is closed for now. If you still want it, tell our team.',
  remedy_superseded:
    'The earlier offer of {remedy} is closed, and it did not go ahead. If that was a separate matter, tell me about it again once this one is settled.',
  remedy_too_late_to_withdraw:
    "Your withdrawal came after {remedy} had gone to the shop, so I couldn't stop it.",
  remedy_exception_requested:
    "I've checked the records, and {remedy} needs a manager's approval. I've asked for it, and will write here when they have decided. It has not gone ahead yet.",
  remedy_return_registered:
    "Your return for {purchase} is registered. Please send us the {items}. When it has arrived, I'll pass {remedy} to the shop.",
  remedy_awaits_return: "When your return has arrived, I'll pass {remedy} to the shop.",
  remedy_awaits_shop: 'The shop has not confirmed {remedy} yet.',

  shop_asked:
    "I've passed {remedy} to the shop. It is not done until they confirm it, and I'll write when they answer.",
  shop_collects: 'The shop will collect {amount} from you first.',
  shop_shipped: 'The shop confirms that it is sending you {sends} (order {order}).',
  shop_credited: 'The shop confirms that it has given you {amount} in store credit (order {order}).',
  shop_edited: 'The shop confirms that it has changed order {order} as agreed.',
  shop_readdressed_order:
    'The shop confirms that the delivery address of order {order} is now {destination}.',
  shop_readdressed_account: 'The shop confirms that the address on your account is now {destination}.',
  difference_follows: 'The refund of the difference, {amount}, comes next.',
  cancellation_not_refunded: 'The {amount} has not been refunded.',
  difference_not_refunded: 'The difference of {amount} has not been refunded.',

  handoff_remedy_offer_declined: "Understood, I won't go ahead with {remedy}.",
  handoff_remedy_exception_refused: "I'm sorry, a manager did not approve {remedy}.",
  handoff_remedy_exception_expired: "I'm sorry, no manager decided on {remedy} in time.",
  handoff_remedy_consent_withdrawn: 'Your approval is withdrawn, and {remedy} did not go ahead.',
  handoff_remedy_return_overdue: 'We have no record of your return arriving, so {remedy} has not gone ahead.',
  handoff_remedy_return_unexpected:
    'Your return arrived after its offer had closed, so {remedy} has not gone ahead.',
  handoff_shop_refused: "I'm sorry, {remedy} could not be carried out.",
  handoff_shop_overdue:
    "I'm sorry, the shop has not confirmed {remedy} in time, so I can't say whether it was carried out.",
  handoff_shop_answered_late: 'That answer came late, so a person will check that nothing is left open.',
  handoff_sent_anyway:
    "I'm sorry: the shop reports that {purchase} was sent as it stood before your change or cancellation.",

  denial_remedy_not_delivered:
    "Our records don't show that as delivered from {purchase}, so I can't offer this for it.",
  denial_remedy_outside_window:
    "I can't offer this for {purchase}: our policy covers it for {days} days after delivery, and those have passed.",
  denial_remedy_already_refunded:
    "That is already covered on {purchase}, or its return is arranged, so I can't offer this as well.",
  denial_remedy_not_late:
    "Our records don't show {purchase} as later than it was promised, so I can't offer this.",
  denial_remedy_nothing_paid: "Nothing was paid for that on {purchase}, so I can't offer this for it.",
  referral_remedy_loss_unconfirmed:
    "The carrier's latest update doesn't show the parcel as lost, so I can't arrange this myself.",
  referral_remedy_exception_not_allowed: 'The time in which I can arrange this has passed.',
  referral_remedy_payment_disputed:
    "The payment is being disputed with your bank, so I can't arrange this here.",
} as const;
