export const CASE_STATUSES = [
  'working',
  'awaiting_customer',
  'awaiting_staff',
  'awaiting_return',
  'resolved',
  'handed_off',
] as const;
export type CaseStatus = (typeof CASE_STATUSES)[number];

/** An `approved` offer can still be withdrawn. One that is `in_doubt` may or may not have been carried out. */
export const OFFER_STATUSES = [
  'open',
  'approved',
  'under_way',
  'done',
  'failed',
  'in_doubt',
  'closed',
] as const;
export type OfferStatus = (typeof OFFER_STATUSES)[number];

export const TICKET_STATUSES = ['open', 'closed'] as const;
export type TicketStatus = (typeof TICKET_STATUSES)[number];

export const EXCEPTION_STATUSES = ['pending', 'granted', 'refused', 'void'] as const;
export type ExceptionStatus = (typeof EXCEPTION_STATUSES)[number];

export const SHOP_ACTION_STATUSES = ['pending', 'overdue', 'done', 'refused'] as const;
export type ShopActionStatus = (typeof SHOP_ACTION_STATUSES)[number];

/** What staff see of a quote: an offer's status, or why the customer has not seen it or can no longer take it. */
export const QUOTE_STATUSES = [
  ...OFFER_STATUSES,
  'awaiting_exception',
  'exception_refused',
  'declined',
  'superseded',
  'set_aside',
] as const;
export type QuoteStatus = (typeof QUOTE_STATUSES)[number];
