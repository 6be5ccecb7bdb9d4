import { OfCase } from '../events/of-case';
import { Id, Timestamp } from '../schema/fields';
import { REFUND_WAITS } from './charge';
import { OneOfReasons, type Reason } from './claim';
import { HANDOFF_CAUSES } from './reply';

/** Only a `handoff` gives the case to a person. The others ask them to look at something beside it. */
export const TICKET_KINDS = ['handoff', 'recurrence', 'escalation', 'review', 'incident'] as const;
/** The causes of the handoffs that follow from what the shop or its warehouse reports, or fails to. */
export const SHOP_CAUSES = [
  'shop_refused',
  'shop_overdue',
  'shop_answered_late',
  // The goods came back in poor condition.
  'return_queried',
  // The order left as it stood before a cancellation or a change.
  'sent_anyway',
] as const;
export type ShopCause = (typeof SHOP_CAUSES)[number];

/** The causes of the handoffs that staff bring about themselves. */
export const STAFF_CAUSES = ['opened_by_staff', 'replied_to_staff'] as const;

export const TICKET_CAUSES = [
  ...HANDOFF_CAUSES,
  'late_again',
  'exception_overdue',
  'others_may_be_affected',
  'recurring_failure',
  ...SHOP_CAUSES,
  ...STAFF_CAUSES,
] as const;
export type TicketKind = (typeof TICKET_KINDS)[number];
export type TicketCause = (typeof TICKET_CAUSES)[number];

/** `access`: the gateway refuses the shop's key, or does not show it the payment. */
export const TICKET_WAITS = [...REFUND_WAITS, 'access'] as const;
export type TicketWait = (typeof TICKET_WAITS)[number];

export class AffectedCase extends OfCase {
  @Id() customerId!: string;
  @Id() orderId!: string;
  @OneOfReasons() reason!: Reason;
  /** When Policy put its quote forward. */
  @Timestamp() at!: string;
}
