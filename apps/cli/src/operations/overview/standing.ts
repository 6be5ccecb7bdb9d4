import {
  isAfter,
  latest,
  type CustomerEvent,
  type Money,
  type Reason,
  type Recorded,
} from '@redress/contracts';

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
  closedByStaffAt?: string;
  lapsedAt?: string;
  reasons: readonly { quoteId: string; reason: Reason }[];
  /** Those that have not failed since. */
  refunds: readonly AcceptedRefund[];
}

export const opened = (time: string): Standing => ({
  openedAt: time,
  resolved: false,
  reasons: [],
  refunds: [],
});

export function evolve(standing: Standing, { type, data, time, actor }: Recorded<CustomerEvent>): Standing {
  switch (type) {
    case 'TurnRequested':
      return { ...standing, resolved: false };
    case 'CaseConcluded':
      return { ...standing, resolved: data.status === 'resolved' };
    case 'CaseLapsed':
      return { ...standing, lapsedAt: time };
    case 'OfferShown': {
      const { id: quoteId, reason } = data.quote;
      return { ...standing, resolved: false, reasons: [...standing.reasons, { quoteId, reason }] };
    }
    case 'TicketOpened':
      return data.kind === 'handoff'
        ? { ...standing, ticketId: data.ticketId, closedByStaffAt: undefined }
        : standing;
    case 'TicketClosed':
      return data.ticketId === standing.ticketId && !actor.startsWith('redress:')
        ? { ...standing, closedByStaffAt: time }
        : standing;
    case 'RefundNoted': {
      const { id, amount, currency, status } = data.refund;
      const others = standing.refunds.filter((refund) => refund.id !== id);
      if (status !== 'pending' && status !== 'succeeded') return { ...standing, refunds: others };
      const reason = standing.reasons.find(({ quoteId }) => quoteId === data.quoteId)?.reason;
      if (!reason || others.length < standing.refunds.length) return standing;
      return { ...standing, refunds: [...others, { id, reason, amount, currency, at: time }] };
    }
    default:
      return standing;
  }
}

/** When the gateway or a person bore the resolution out. A question that lapsed afterwards undoes that. */
export function verifiedAt({ resolved, refunds, closedByStaffAt, lapsedAt }: Standing): string | undefined {
  const provenAt = latest([closedByStaffAt, ...refunds.map(({ at }) => at)]);
  if (!resolved || provenAt === undefined) return undefined;
  return lapsedAt !== undefined && isAfter(lapsedAt, provenAt) ? undefined : provenAt;
}
