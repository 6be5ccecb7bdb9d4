import { isAfter, latest, type Money, type Reason, type Recorded } from '@redress/contracts';
import type { CustomerEvent } from '@redress/customer/events';

export interface AcceptedRefund extends Money {
  id: string;
  reason: Reason;
  at: string;
}

/** The little of a case that the overview needs. */
export interface Standing {
  openedAt: string;
  resolved: boolean;
  /** The newest handoff. */
  ticketId?: string;
  /** Staff have not written to the customer since that ticket opened, so closing it resolves nothing. */
  isUnanswered?: boolean;
  closedByStaffAt?: string;
  /** When the shop last confirmed a remedy. */
  confirmedByShopAt?: string;
  lapsedAt?: string;
  reasons: readonly { quoteId: string; reason: Reason }[];
  /** The refunds that have not failed since. */
  refunds: readonly AcceptedRefund[];
  /** News that overtook its offer. It counts once the offer has given the reason. */
  early: readonly Recorded<CustomerEvent>[];
}

export const opened = (time: string): Standing => ({
  openedAt: time,
  resolved: false,
  reasons: [],
  refunds: [],
  early: [],
});

export function evolve(standing: Standing, event: Recorded<CustomerEvent>): Standing {
  const { type, data, time, actor } = event;
  switch (type) {
    case 'TurnRequested':
      return { ...standing, resolved: false };
    case 'CaseConcluded':
      return { ...standing, resolved: data.status === 'resolved' };
    case 'CaseLapsed':
      return { ...standing, lapsedAt: time };
    case 'OfferShown': {
      const { id: quoteId, reason } = data.quote;
      const reasons = [...standing.reasons, { quoteId, reason }];
      return standing.early.reduce(evolve, { ...standing, resolved: false, reasons, early: [] });
    }
    case 'OfferSplit': {
      const reasons = [...standing.reasons, { quoteId: data.part.id, reason: data.part.reason }];
      return standing.early.reduce(evolve, { ...standing, reasons, early: [] });
    }
    case 'ShopActionNoted':
      return data.status === 'done' ? { ...standing, confirmedByShopAt: time } : standing;
    case 'TicketOpened':
      return data.kind === 'handoff'
        ? {
            ...standing,
            ticketId: data.ticketId,
            isUnanswered: true,
            closedByStaffAt: undefined,
          }
        : standing;
    case 'MessageAdded':
      return data.from === 'staff' ? { ...standing, isUnanswered: false } : standing;
    case 'TicketClosed':
      return data.ticketId === standing.ticketId && !standing.isUnanswered && !actor.startsWith('redress:')
        ? { ...standing, closedByStaffAt: time }
        : standing;
    case 'RefundNoted': {
      const reason = standing.reasons.find(({ quoteId }) => quoteId === data.quoteId)?.reason;
      if (!reason) return { ...standing, early: [...standing.early, event] };
      const { id, amount, currency, status } = data.refund;
      const others = standing.refunds.filter((refund) => refund.id !== id);
      if (status !== 'pending' && status !== 'succeeded') return { ...standing, refunds: others };
      if (others.length < standing.refunds.length) return standing;
      return { ...standing, refunds: [...others, { id, reason, amount, currency, at: time }] };
    }
    default:
      return standing;
  }
}

/** When the gateway, the shop or a person bore the resolution out. A question that lapsed afterwards undoes that. */
export function verifiedAt(standing: Standing): string | undefined {
  const { resolved, refunds, closedByStaffAt, confirmedByShopAt, lapsedAt } = standing;
  const provenAt = latest([closedByStaffAt, confirmedByShopAt, ...refunds.map(({ at }) => at)]);
  if (!resolved || provenAt === undefined) return undefined;
  return lapsedAt !== undefined && isAfter(lapsedAt, provenAt) ? undefined : provenAt;
}
