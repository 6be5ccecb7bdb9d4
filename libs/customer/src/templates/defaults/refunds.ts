export const REFUNDS = {
  receipt_pending:
    'Your refund of {amount} for {purchase} has been accepted by the payment provider and is being processed. Its reference is {reference}, and it usually takes {duration} to reach you.',
  receipt_sent:
    'Your refund of {amount} for {purchase} has been sent. Its reference is {reference}, and it usually takes {duration} to reach you.',
  receipt_by_hand: 'The shop has sent your refund of {amount} for {purchase}. Its reference is {reference}.',
  receipt_sandbox: '(This is the sandbox gateway: no real money moved.)',
  refund_held:
    "Your refund of {amount} for {purchase} is approved, and has not been paid yet: the shop has paused payments. You'll get its reference here when it goes out.",
  refund_by_hand:
    "Your refund of {amount} for {purchase} is approved, and has not been paid yet: someone at the shop will send it. You'll get its reference here when they have.",
  refund_blocked:
    "Your refund of {amount} for {purchase} is approved, and has not been paid yet: there is a problem between the shop and its payment provider. You don't need to do anything, and I'll write when there is news.",
  refund_waits_for_customer:
    "Your refund of {amount} for {purchase} ({reference}) has not reached you: the payment provider needs your bank details to pay it. Look for an email from the provider that asks for them, and please don't send them here.",
  refund_waits_for_balance:
    "Your refund of {amount} for {purchase} ({reference}) has not been paid yet: the payment provider is waiting for funds from the shop. You don't need to do anything, and I'll write when it is on its way.",
  refund_unconfirmed:
    "I asked the payment provider for your refund of {amount} for {purchase}, and have no confirmation yet. I'm checking, and will write as soon as I know.",
  refund_rejected: "I'm sorry: your refund of {amount} for {purchase} did not go through.",
  refund_failed_later:
    "I'm sorry: the payment provider now reports that your refund of {amount} for {purchase} ({reference}) failed, so that money has not reached you.",
  refund_overtaken:
    "I haven't made the refund of {amount} for {purchase}, because another refund has been made on that payment in the meantime.",

  refund_status_requested: 'Your refund of {amount} for {purchase} is approved, and has not been paid yet.',
  refund_status_unknown:
    'Your refund of {amount} for {purchase} has been asked for, and the payment provider has not confirmed it yet.',
  refund_status_pending:
    'Your refund of {amount} for {purchase} is still being processed by the payment provider. Its reference is {reference}.',
  refund_status_waits_for_customer:
    'Your refund of {amount} for {purchase} is waiting for you to give the payment provider your bank details. Its reference is {reference}.',
  refund_status_waits_for_balance:
    'Your refund of {amount} for {purchase} has not been paid yet: the payment provider is waiting for funds from the shop. Its reference is {reference}.',
  refund_status_succeeded:
    'Your refund of {amount} for {purchase} has been sent. Its reference is {reference}, which your bank can use to trace it.',
  refund_status_failed: 'A refund of {amount} for {purchase} failed, so that money has not reached you.',
  refund_status_outside:
    "Our records show a refund of {amount} for {purchase} that the shop made separately. I can't see here whether it has reached you.",
  refund_status_none: 'I have no refund on record for you here.',
  refund_status_none_for_order: 'I have no refund on record here for order {order}.',
  refund_status_awaits_return: 'The refund of {amount} for {purchase} follows when your return arrives.',
  refund_status_return_registered:
    'A return is registered for order {order}, and what was agreed for it follows once the goods have arrived.',
  refund_status_closing: "If that isn't what you expected, tell me what happened, or ask for a person.",
} as const;
