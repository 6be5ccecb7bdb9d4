import type { AgentEvent } from '@redress/agent/events';
import { MAX_DAYS, type DirectionOutage, type OpenIncident, type Overview } from '@redress/api';
import { DAY, dayOf, plus, type Recorded } from '@redress/contracts';
import { incidentQuestion } from '@redress/customer';
import type { CustomerEvent } from '@redress/customer/events';
import { LRUCache } from 'lru-cache';
import { outageAfter } from './direction-outage';
import { evolve, opened, type Standing } from './standing';
import { Tally } from './tally';
/** Past this many, the case that has been quiet for longest stays counted as it last stood. */
const MAX_CASES_FOLLOWED = 100_000;
const MAX_TURNS_FOLLOWED = 100_000;

interface Turn {
  caseId: string;
  turn: number;
}

const keyOf = ({ caseId, turn }: Turn): string => `${caseId}/${turn}`;

/** The days come oldest first. */
const lastDays = (count: number, now: string): string[] =>
  Array.from({ length: count }, (_, i) => dayOf(plus(now, (i + 1 - count) * DAY)));

/** A fold of the Customer and Agent logs. A case counts towards the day on which it opened. */
export class Figures {
  private readonly days = new Map<string, Tally>();
  private readonly cases = new LRUCache<string, Standing>({ max: MAX_CASES_FOLLOWED });
  private readonly incidents = new Map<string, OpenIncident>();
  /** When each turn was given to the model. */
  private readonly modelTurns = new LRUCache<string, string>({ max: MAX_TURNS_FOLLOWED });
  /** Turns left to a shop's own agent. The playbook takes these over too, but not from the model. */
  private readonly outsideTurns = new LRUCache<string, true>({ max: MAX_TURNS_FOLLOWED });
  private directionOutage?: DirectionOutage;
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
    if (type === 'TurnStarted' && data.leftOpenUntil !== undefined) {
      this.outsideTurns.set(keyOf(data), true);
    } else if (type === 'StepTaken') {
      if (data.usage) this.tallyOn(time)?.countModelCall(data.usage);
      if (data.planner === 'model') this.countModelTurn(data, time);
      if (data.direction) this.directionOutage = outageAfter(this.directionOutage, data.direction, time);
    } else if (type === 'PlaybookTookOver' && !this.outsideTurns.has(keyOf(data))) {
      const { cause, providerError } = data;
      this.countModelTurn(data, time)?.addTakeovers({ cause, count: 1, providerError });
    }
  }

  overview(days: number, now: string): Omit<Overview, 'catchingUp'> {
    const tallies = lastDays(days, now).map((day) => ({ day, tally: this.days.get(day) ?? new Tally() }));
    return {
      days,
      ...tallies.reduce((total, { tally }) => total.add(tally), new Tally()).summary(),
      perDay: tallies.map(({ day, tally }) => ({ day, ...tally.cases })),
      directionOutage: this.directionOutage,
      incidents: [...this.incidents.values()],
    };
  }

  /** Counts a turn once, and answers the tally that has it, so that a takeover after midnight joins its turn. */
  private countModelTurn(turn: Turn, time: string): Tally | undefined {
    const countedAt = this.modelTurns.get(keyOf(turn));
    if (countedAt !== undefined) return this.tallyOn(countedAt);
    this.modelTurns.set(keyOf(turn), time);
    const tally = this.tallyOn(time);
    tally?.countModelTurn();
    return tally;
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
