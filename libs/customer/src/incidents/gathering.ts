import {
  isAfter,
  refuse,
  type AffectedCase,
  type Decision,
  type Failure,
  type IncidentThreshold,
} from '@redress/contracts';
import type { CustomerEvent } from '../events';
import { customersIn, lastDays, type Incident } from './incident';

export const MAX_CASES = 1000;
/** A limit for an incident until it opens. With a threshold of at most 100 customers, this keeps the count below `MAX_CASES`. */
const MAX_CASES_OF_ONE_CUSTOMER = 5;

export interface Report {
  failure: Failure;
  affected: AffectedCase;
  threshold: IncidentThreshold;
}

/** An order fails once, however often it is quoted. */
const holds = (cases: readonly AffectedCase[], { orderId }: AffectedCase): boolean =>
  cases.some((known) => known.orderId === orderId);

export function gather(incident: Incident, { failure, affected, threshold }: Report): CustomerEvent[] {
  const { id: ticketId, cases, opened, closed, overflowed } = incident;
  if (closed || holds(cases, affected)) return [];
  const counted: CustomerEvent = {
    type: 'FailureCounted',
    data: { ...affected, withinDays: threshold.withinDays },
  };
  if (opened) {
    if (cases.length < MAX_CASES) return [counted];
    return overflowed ? [] : [{ type: 'IncidentOverflowed', data: { ticketId } }];
  }
  const { caseId, customerId } = affected;
  const recent = lastDays(threshold.withinDays, [...cases, affected]);
  if (!holds(recent, affected)) return [];
  if (customersIn(recent) >= threshold.customers)
    return [counted, { type: 'IncidentOpened', data: { ticketId, caseId, customerId, failure } }];
  const theirs = recent.filter((each) => each.customerId === customerId);
  return theirs.length > MAX_CASES_OF_ONE_CUSTOMER ? [] : [counted];
}

/** Only what happened after the closing, to another order, counts towards the next incident. */
export const belongsToNext = ({ closed, cases }: Incident, affected: AffectedCase): boolean =>
  closed !== undefined && isAfter(affected.at, closed.at) && !holds(cases, affected);

export function closeIncident(
  { id: ticketId, opened, closed }: Incident,
  note?: string,
): Decision<CustomerEvent> {
  // An incident has no case that could keep a second note.
  if (closed && note !== undefined && note !== closed.note)
    return refuse('ticket_closed', 'A colleague has closed this ticket already, so the note was not kept.');
  if (!opened || closed) return [];
  return [
    { type: 'IncidentClosed', data: { ticketId, personal: note === undefined ? undefined : { text: note } } },
  ];
}
