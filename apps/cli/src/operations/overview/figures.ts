import {
  DAY,
  dayOf,
  plus,
  type AgentEvent,
  type CustomerEvent,
  type OpenIncident,
  type Overview,
  type Recorded,
} from '@redress/contracts';
import { incidentQuestion } from '@redress/customer';
import { LRUCache } from 'lru-cache';
import { evolve, opened, type Standing } from './standing';
import { Tally } from './tally';

export const MAX_DAYS = 90;
/** Past this many, the case that has been quiet for longest stays counted as it last stood. */
const MAX_CASES_FOLLOWED = 100_000;

/** Oldest first. */
const lastDays = (count: number, now: string): string[] =>
  Array.from({ length: count }, (_, i) => dayOf(plus(now, (i + 1 - count) * DAY)));

/** A fold of the Customer and Agent logs. A case counts towards the day on which it opened. */
export class Figures {
  private readonly days = new Map<string, Tally>();
  private readonly cases = new LRUCache<string, Standing>({ max: MAX_CASES_FOLLOWED });
  private readonly incidents = new Map<string, OpenIncident>();
  private firstDay = '';

  forgetOldDays(now: string): void {
    this.firstDay = dayOf(plus(now, (1 - MAX_DAYS) * DAY));
    for (const day of this.days.keys()) if (day < this.firstDay) this.days.delete(day);
  }

  hearCustomer(event: Recorded<CustomerEvent>): void {
    const { type, data, time } = event;
    if (type === 'IncidentOpened') {
      const { ticketId, failure } = data;
      this.incidents.set(ticketId, { ticketId, openedAt: time, sentence: incidentQuestion(failure) });
    } else if (type === 'IncidentClosed') this.incidents.delete(data.ticketId);
    else if ('caseId' in data) this.hearOfCase(data.caseId, event);
  }

  hearAgent({ type, data, time }: Recorded<AgentEvent>): void {
    if (type === 'StepTaken' && data.usage) this.tallyOn(time)?.countModelCall(data.usage);
  }

  overview(days: number, now: string): Omit<Overview, 'catchingUp'> {
    const tallies = lastDays(days, now).map((day) => ({ day, tally: this.days.get(day) ?? new Tally() }));
    return {
      days,
      ...tallies.reduce((total, { tally }) => total.add(tally), new Tally()).summary(),
      perDay: tallies.map(({ day, tally }) => ({ day, ...tally.cases })),
      incidents: [...this.incidents.values()],
    };
  }

  private hearOfCase(caseId: string, event: Recorded<CustomerEvent>): void {
    const before = this.cases.get(caseId);
    const after = event.type === 'CaseOpened' ? opened(event.time) : before && evolve(before, event);
    const tally = after && after !== before && this.tallyOn(after.openedAt);
    if (!tally) return;
    if (before) tally.countCase(before, -1);
    tally.countCase(after, 1);
    if (event.type === 'TicketOpened' && event.data.kind === 'handoff') tally.countHandoff(event.data.cause);
    this.cases.set(caseId, after);
  }

  private tallyOn(time: string): Tally | undefined {
    const day = dayOf(time);
    if (day >= this.firstDay && !this.days.has(day)) this.days.set(day, new Tally());
    return this.days.get(day);
  }
}
