import {
  DAY,
  derivedId,
  isAfter,
  latest,
  plus,
  type AffectedCase,
  type Failure,
  type Recorded,
  type StreamKind,
} from '@redress/contracts';
import type { CustomerEvent, IncidentOpened } from '../events';
import { statusOfTicket, ticketsWith, type Closing } from '../tickets/ticket';

/** One failure, counted across customers. It becomes a ticket at the threshold, and ends when that is closed. */
export interface Incident {
  /** The incident's id is also the id of its ticket. */
  id: string;
  /** The affected cases: until the incident opens, only those within the period. */
  cases: readonly AffectedCase[];
  overflowed: boolean;
  opened?: IncidentOpened & { at: string };
  assignee?: string;
  closed?: Closing;
}

const normal = (name = ''): string => name.trim().toLowerCase();

/** A failure's incidents follow each other in rounds. Every replica derives the same ids, so they meet in one stream. */
export const incidentId = ({ kind, carrier, method, sku = '' }: Failure, round: number): string =>
  derivedId('tkt', kind, normal(carrier), normal(method), sku, round);

export const incidentStream: StreamKind<Incident, CustomerEvent> = {
  name: 'incident',
  initial: (id) => ({ id, cases: [], overflowed: false }),
  evolve,
  // It belongs to no one customer, so its closing note is sealed with a key of its own.
  customerOf: ({ id }) => id,
  indexEntries(incident) {
    const { id: item, opened } = incident;
    if (!opened) return [];
    return [ticketsWith(), ticketsWith(statusOfTicket(incident))].map((list) => ({
      list,
      sort: opened.at,
      item,
    }));
  },
};

function evolve(incident: Incident, { type, data, time, actor }: Recorded<CustomerEvent>): Incident {
  switch (type) {
    case 'FailureCounted': {
      const { withinDays, ...affected } = data;
      const cases = [...incident.cases, affected];
      return { ...incident, cases: incident.opened ? cases : lastDays(withinDays, cases) };
    }
    case 'IncidentOpened':
      return { ...incident, opened: { ...data, at: time } };
    case 'TicketAssigned':
      return { ...incident, assignee: data.assignee };
    case 'IncidentOverflowed':
      return { ...incident, overflowed: true };
    case 'IncidentClosed':
      return { ...incident, closed: { by: actor, at: time, note: data.personal?.text } };
    default:
      return incident;
  }
}

/** Counted back from the newest, since different customers' messages arrive in any order. */
export function lastDays(days: number, cases: readonly AffectedCase[]): AffectedCase[] {
  const newest = latest(cases.map(({ at }) => at));
  return cases.filter(({ at }) => !isAfter(newest ?? at, plus(at, days * DAY)));
}

export const customersIn = (cases: readonly AffectedCase[]): number =>
  new Set(cases.map(({ customerId }) => customerId)).size;
