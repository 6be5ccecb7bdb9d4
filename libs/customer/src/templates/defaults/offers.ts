export const OFFERS = {
  finding_parcel_lost: 'The carrier reports your parcel as lost.',
  finding_replacement_lost: 'The carrier reports your replacement as lost.',
  finding_arrived_late:
    'Your delivery was promised by {promised} and arrived on {arrived}. The cause of the delay is unknown.',
  finding_still_late:
    'Your delivery was promised by {promised} and has still not arrived. The cause of the delay is unknown.',

  basis_stated: 'You told us that {claim}.',
  basis_quoted: 'You wrote "{words}", and I take that to mean that {claim}.',
  basis_reported: 'This rests on our understanding that {claim}.',
  claim_defective: '{goods} arrived damaged or developed a fault',
  claim_changed_mind: 'you want to send back {goods}',
  claim_cancel: 'you no longer want this order',
  claim_missing_item: 'the parcel came without {goods}',
  claim_wrong_item: 'you were sent something else in place of {goods}',
  claim_change_order: 'you no longer want {goods} on this order',
  claim_change_address: 'you want the address changed',
  goods_all: 'your {items}',
  goods_some: '{count} of your {items}',
  goods_and: '{first} and {rest}',

  offer_items: 'I can refund {amount} to your original payment method for {items} (order {order}).',
  offer_items_and_shipping:
    'I can refund {amount} to your original payment method for {items} and shipping (order {order}).',
  offer_delivery_fee:
    'I can refund {amount} to your original payment method for the delivery fee (order {order}).',
  offer_cancellation:
    'I can cancel order {order} ({items}) and refund {amount} to your original payment method.',
  offer_goodwill:
    'As a gesture of goodwill, I can refund {amount} to your original payment method (order {order}).',
  offer_deduction: 'That allows for {amount} that was already refunded.',
  offer_needs_return: 'You would need to send it back, and the refund follows when it arrives.',
  offer_needs_no_return: "You don't need to send anything back.",
  offer_already_returned: "We already have the goods back, so you don't need to send anything.",
  offer_question: 'Shall I go ahead?',
  offer_again: 'To be sure that I have this right:',
  offer_again_question: 'Please answer "yes" to go ahead, or "no" and I\'ll pass you to a person.',
  offer_again_unverified: 'Please open the offer to approve or decline it, or tell me more.',
  offer_pick: 'Please pick one of these:',
  offer_expired:
    "The offer of {amount} for {purchase} has expired, and no refund was made for it. If you still want one, tell me what went wrong and I'll check again.",
  offer_stale:
    'Something changed before the refund of {amount} for {purchase} could go ahead, so it was not made, and it has to be checked again.',
  offer_replaced:
    'The offer of {amount} for {purchase} had been replaced when your approval arrived, so no refund was made for it.',
  offer_set_aside:
    'The offer of {amount} for {purchase} is closed for now. If you still want it, tell our team.',
  offer_superseded:
    'The earlier offer of {amount} for {purchase} is closed, and no refund was made for it. If that was a separate matter, tell me about it again once this one is settled.',
  withdrawal_unclear:
    'I can\'t tell which approval you want to take back, so I have withdrawn none. To withdraw one, write "cancel the return for" and its order number, in the conversation where you approved it.',
  answer_unverified:
    "Anybody can send a message in your name, so I can't take that as your answer, and nothing has been done yet. Please open the offer, and approve or decline it there.",
  withdrawal_unverified:
    'Anybody can send a message in your name, so your approval still stands. You can withdraw it where you gave it.',
  too_late_to_withdraw: "The refund was authorized before your withdrawal reached it, so I couldn't stop it.",

  duplicate_found:
    "You were charged more than once for the same thing. Our duplicate charge rule says that when identical charges are made within {hours} hours, the first stands and any later one is refunded, so I'm asking for {amount} to go back to you. If anything else was charged twice, please tell me.",
  duplicate_explained:
    'To explain: you were charged more than once for the same thing. Our duplicate charge rule says that when identical charges are made within {hours} hours, the first stands and any later one is refunded, which is why I asked for {amount} to go back to you. If anything else was charged twice, please tell me.',
  return_registered:
    'Your return for {purchase} is registered. Please send us the {items}. The refund of {amount} follows when it arrives.',
  order_cancelled: 'Order {order} is cancelled.',

  exception_requested:
    "I've checked the records, and a refund for {purchase} needs a manager's approval. I've asked for it, and will write here when they have decided. Nothing has been refunded for this yet.",
  exception_pending:
    "I've added that to your case. It is still waiting for a manager, whose decision can't be given in this chat.",
  exception_overdue: "I'm sorry, a manager hasn't decided yet. I've escalated your case.",
  exception_granted: 'A manager has approved it.',
} as const;
