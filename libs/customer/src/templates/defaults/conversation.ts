export const CONVERSATION = {
  opening_sorry: "I'm sorry about that.",
  opening_frustration: "I understand how frustrating this is, and I'm sorry.",
  opening_contacted_before:
    "I can see that you've been in touch before, and I'm sorry that you had to write again.",
  opening_thanks: 'Thank you for getting in touch.',

  how_can_i_help:
    'How can I help? I can check on an order or a refund, or look into something that went wrong.',
  which_order: 'I can help with that. Which order is it about, and what went wrong?\n{choices}',
  order_choice: '{number}. {items} (order {order}, {status})',
  order_contents: 'Order {order} holds {items}.',
  which_items: 'Which items is this about, and how many? You can also say "all of it".',
  what_is_wrong:
    'What went wrong? For example, an item may be damaged, missing or late, or you may have changed your mind.',
  what_is_wrong_with_order:
    'What went wrong with order {order} ({items})? For example, an item may be damaged, missing or late, or you may have changed your mind.',
  goodbye: 'If there is anything else, write here at any time, or ask for a person.',
  thanks: 'Thank you, too. If there is anything else, write here at any time.',
  issue_deferred: "I'll come to the other matter once this one is settled.",
  lapsed: "I haven't heard back, so I'm closing this for now. Write here at any time to pick it up again.",

  purchase_with_order: 'order {order}',
  purchase_without_order: 'this purchase',

  order_status: 'Order {order} ({items}) is {status}.',
  order_status_none: "I couldn't find an order on your account to check.",
  status_pending: 'not yet being prepared',
  status_processing: 'being prepared',
  status_shipped: 'marked as sent',
  status_delivered: 'delivered',
  status_cancelled: 'cancelled',
  status_return_requested: 'awaiting your return',
  status_partially_refunded: 'covered in part by a refund',
  status_refunded: 'covered by a refund',
  parcel_original: 'your parcel',
  parcel_replacement: 'your replacement',
  parcel_holding: '{parcel} with {items}',
  carrier_unnamed: 'the carrier',
  tracking_none: 'There is no word from {carrier} on {parcel} yet.',
  tracking_accepted: 'The last word from {carrier} is that they took in {parcel} on {time}.',
  tracking_in_transit: 'The last word from {carrier} is that {parcel} was in transit on {time}.',
  tracking_out_for_delivery: 'The last word from {carrier} is that {parcel} was out for delivery on {time}.',
  tracking_delayed: 'On {time}, {carrier} reported {parcel} as delayed.',
  tracking_delivery_failed: 'On {time}, {carrier} reported that they could not deliver {parcel}.',
  tracking_delivered: 'According to {carrier}, {parcel} was delivered on {time}.',
  tracking_lost: 'On {time}, {carrier} reported {parcel} as lost.',
  tracking_estimated: 'We have no word from {carrier} on {parcel}. As an estimate, it {state} on {time}.',
  estimate_sent: 'was sent',
  estimate_delivered: 'was delivered',
  tracking_number: 'Its tracking number is {tracking}.',
  tracking_link: 'You can follow it at {link}',
  tracking_due: 'The delivery time on record for it is {time}.',
  order_status_partly_sent: 'Order {order} has been sent in part. Not sent yet: {items}.',
  order_status_closing: "If something isn't right, tell me and I'll look into it.",

  terms_changed_mind: 'You can ask to send goods back for a refund within {days} days of delivery.',
  terms_defective: 'Goods that are damaged or faulty are covered for {days} days after delivery.',
  terms_address: 'Returns go to:\n{address}',
  terms_closing:
    'Please send only a return that is registered with us, so that we can refund it. To start one, tell me what you want to send back.',

  denial_not_delivered:
    "Our records don't show that as delivered from {purchase}, so I can't refund it for this reason.",
  denial_outside_window:
    "I can't refund {purchase}: our policy covers this for {days} days after delivery, and those have passed.",
  denial_already_refunded: "A refund or return already covers that on {purchase}, so I can't offer another.",
  denial_not_late:
    "Our records don't show {purchase} as later than it was promised, so I can't refund the delivery fee.",
  denial_no_duplicate:
    'I checked the charges in our records, and none of them counts as a duplicate of another, so there is nothing for me to refund.',
  denial_not_cancellable: "I can't cancel {purchase}, because it is already being prepared or has been sent.",
  denial_not_changeable:
    "I can't change {purchase}, because it is already being prepared, or has been sent or cancelled.",
  denial_final_sale: "That was a final sale on {purchase}, so I can't take it back for a change of mind.",
  denial_out_of_stock:
    "I can't arrange that for {purchase}, because what would be sent is out of stock. Tell me if you would like something else instead.",
  denial_nothing_paid: 'Nothing was paid for that on {purchase}, so there is nothing to refund.',
  denial_no_delivery_fee:
    'No delivery fee was paid for {purchase}, so there is no fee to refund for a delay.',
  denial_closing: "If you'd like someone to look at it again, ask for a person.",
} as const;
