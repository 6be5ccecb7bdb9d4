import { DAY, isAfter, plus, type StreamKind, type TicketNotice } from '@redress/contracts';
import type { AlertRaised, ConnectorsEvent } from '../events';

/** A mail to staff about one ticket. */
export interface Alert {
  id: string;
  unsent?: AlertRaised & { at: string };
}

export const alertStream: StreamKind<Alert, ConnectorsEvent> = {
  name: 'alert',
  initial: (id) => ({ id }),
  evolve: ({ id }, { type, data, time }) => ({
    id,
    unsent: type === 'AlertRaised' ? { ...data, at: time } : undefined,
  }),
  customerOf: () => undefined,
  dueAt: ({ unsent }) => unsent?.at,
};

/** An exception or a shop action that passes its deadline opens a ticket. */
export function alertOnOpening({ priority, kind, cause }: TicketNotice): AlertRaised['because'] | undefined {
  if (priority === 'urgent') return 'urgent';
  return kind === 'escalation' || cause === 'shop_overdue' ? 'overdue' : undefined;
}

/** A new consumer reads all that Kafka has kept, and nobody wants a mail for each message of the last two weeks. */
export const isNews = (time: string, now: string): boolean => isAfter(time, plus(now, -DAY));
