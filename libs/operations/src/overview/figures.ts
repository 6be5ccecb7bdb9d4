import type { AgentEvent } from '@redress/agent/events';
import { MAX_DAYS, type DirectionOutage, type Overview } from '@redress/api';
import { DAY, dayOf, plus, type Recorded } from '@redress/contracts';
import { incidentQuestion } from '@redress/customer';
import type { CustomerEvent } from '@redress/customer/events';
import { LRUCache } from 'lru-cache';
import { outageAfter } from './direction-outage';
import { dayOpened, pack, unpack } from './packed-standing';
import { evolve, opened } from './standing';
import { Tally, type Sums } from './tally';

/** Past this many, the case that has been quiet for longest stays counted as it last stood. */
const MAX_CASES_FOLLOWED = 100_000;
/** A turn is over in moments, so only the newest can have events still to come. */
const MAX_TURNS_FOLLOWED = 10_000;

interface Turn {
  caseId: string;
  turn: number;
}

interface Incident {
  ticketId: string;
  openedAt: string;
  failure: Parameters<typeof incidentQuestion>[0];
}

/** A cache's entries, least recently used first. Two flat lists load faster than a list of pairs. */
interface Entries<Value> {
  keys: string[];
  values: Value[];
}

/** All that `Figures` knows, as plain data. A change here or in the fold needs a new format in `snapshot-file.ts`. */
export interface FiguresState {
  days: [string, Sums][];
  cases: Entries<string>;
  incidents: Incident[];
  modelTurns: Entries<string>;
  outsideTurns: Entries<true>;
  directionOutage?: DirectionOutage;
  firstDay: string;
}

const entriesOf = <Value extends string | true>(cache: LRUCache<string, Value>): Entries<Value> => ({
  keys: [...cache.rkeys()],
  values: [...cache.rvalues()].filter((value) => value !== undefined),
});

function fill<Value extends string | true>(
  cache: LRUCache<string, Value>,
  { keys, values }: Entries<Value>,
): void {
  keys.forEach((key, i) => cache.set(key, values[i]));
}

const firstDayKept = (now: string): string => dayOf(plus(now, (1 - MAX_DAYS) * DAY));

const keyOf = ({ caseId, turn }: Turn): string => `${caseId}/${turn}`;

/** The days come oldest first. */
const lastDays = (count: number, now: string): string[] =>
  Array.from({ length: count }, (_, i) => dayOf(plus(now, (i + 1 - count) * DAY)));

/** A fold of the Customer and Agent logs. A case counts towards the day on which it opened. */
export class Figures {
  private readonly days = new Map<string, Tally>();
  /** Each case's packed standing. */
  private readonly cases = new LRUCache<string, string>({ max: MAX_CASES_FOLLOWED });
  private readonly incidents = new Map<string, Incident>();
  /** When each turn was given to the model. */
  private readonly modelTurns = new LRUCache<string, string>({ max: MAX_TURNS_FOLLOWED });
  /** Turns left to a shop's own agent. The playbook takes these over too, but not from the model. */
  private readonly outsideTurns = new LRUCache<string, true>({ max: MAX_TURNS_FOLLOWED });
  private directionOutage?: DirectionOutage;
  private firstDay = '';

  static from(state: FiguresState): Figures {
    const figures = new Figures();
    for (const [day, sums] of state.days) figures.days.set(day, new Tally(sums));
    for (const incident of state.incidents) figures.incidents.set(incident.ticketId, incident);
    fill(figures.cases, state.cases);
    fill(figures.modelTurns, state.modelTurns);
    fill(figures.outsideTurns, state.outsideTurns);
    figures.directionOutage = state.directionOutage;
    figures.firstDay = state.firstDay;
    return figures;
  }

  /** The sums are shared, not copied, so the next event changes them. */
  state(): FiguresState {
    return {
      days: [...this.days].map(([day, { sums }]) => [day, sums]),
      cases: entriesOf(this.cases),
      incidents: [...this.incidents.values()],
      modelTurns: entriesOf(this.modelTurns),
      outsideTurns: entriesOf(this.outsideTurns),
      directionOutage: this.directionOutage,
      firstDay: this.firstDay,
    };
  }

  /** A clock that ran ahead has made it forget days that still count. */
  forgotTooEarly(now: string): boolean {
    return this.firstDay > firstDayKept(now);
  }

  forgetOldDays(now: string): void {
    const firstDay = firstDayKept(now);
    if (firstDay <= this.firstDay) return;
    this.firstDay = firstDay;
    for (const day of this.days.keys()) if (day < firstDay) this.days.delete(day);
    const oldCases: string[] = [];
    this.cases.forEach((packed, caseId) => {
      if (dayOpened(packed) < firstDay) oldCases.push(caseId);
    });
    for (const caseId of oldCases) this.cases.delete(caseId);
  }

  hearCustomer(event: Recorded<CustomerEvent>): void {
    const { type, data, time } = event;
    if (type === 'IncidentOpened') {
      const { ticketId, failure } = data;
      this.incidents.set(ticketId, { ticketId, openedAt: time, failure });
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
      perDay: tallies.map(({ day, tally }) => ({ day, ...tally.sums.cases })),
      directionOutage: this.directionOutage,
      incidents: [...this.incidents.values()].map(({ failure, ...incident }) => ({
        ...incident,
        sentence: incidentQuestion(failure),
      })),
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
    const packed = this.cases.get(caseId);
    const before = packed === undefined ? undefined : unpack(packed);
    const after = event.type === 'CaseOpened' ? opened(event.time) : before && evolve(before, event);
    const tally = after && after !== before && this.tallyOn(after.openedAt);
    if (!tally) return;
    if (before) tally.countCase(before, -1);
    tally.countCase(after, 1);
    if (event.type === 'TicketOpened' && event.data.kind === 'handoff') tally.countHandoff(event.data.cause);
    this.cases.set(caseId, pack(after));
  }

  private tallyOn(time: string): Tally | undefined {
    const day = dayOf(time);
    if (day >= this.firstDay && !this.days.has(day)) this.days.set(day, new Tally());
    return this.days.get(day);
  }
}
