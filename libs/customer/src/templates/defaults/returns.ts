export const RETURNS = {
  return_number: 'Put the return number {number} on the parcel.',
  return_due: 'It must reach us by {time}.',
  return_address: 'Send it to:\n{destination}',
  return_part_arrived: 'Part of your return for {purchase} has arrived: {items}.',
  return_exchange_waits: 'The exchange waits until all of it is back.',
  return_part_refund: 'The refund for the part that arrived ({items}) comes to {amount}.',
  return_part_credit: 'The store credit for the part that arrived ({items}) comes to {amount}.',
  return_part_reshipment: 'The replacement for the part that arrived ({items}) need not wait for the rest.',
  return_rest_refund: 'The other {amount} follows when the rest arrives: {items}.',
  return_rest_awaited: 'We are still waiting for {items}.',
  withdrawn_by_staff:
    'Our team has called off what you approved for {purchase}, so nothing is refunded, sent, credited or changed for {goods}. If you have already sent something back, or want to know why, ask for a person.',
  withdrawn_whole: 'it',

  handoff_rest_withdrawn:
    'Your approval for the rest of {purchase} is withdrawn, and nothing was refunded, sent or credited for {goods}.',
  handoff_return_incomplete:
    'The time for your return passed before we could accept all of it, so nothing has been refunded, sent or credited for {goods}.',
  handoff_goods_unexpected:
    'Your return of {goods} arrived after its offer had closed, so nothing has been refunded, sent or credited for that.',
  handoff_return_queried:
    'Goods from your return have arrived, and our warehouse has queried their condition, so they do not count as returned yet.',
} as const;
