import type { ServiceName } from '@redress/contracts';
import type { Place } from '../findings';
import type { Context, Entry } from '../log/entry';

/** A record that a log went back. It is no finding: it stays in the log, and would fail every later audit. */
export interface RollbackRecord {
  where: Place;
  /** When it was recorded. */
  at: string;
  message: string;
}

type AnyEntry = { [Service in ServiceName]: Entry<Service> }[ServiceName];

const MAX_LISTED = 100;

/** What the services have noticed of lost events, for the manager who reviews a restore. */
export class Rollbacks {
  /** The newest, oldest first. */
  listed: RollbackRecord[] = [];

  read(entry: AnyEntry): void {
    const { type, data, where } = entry;
    if (type === 'LogWentBack') this.add(`The ${where.service} log has gone back. ${data.evidence}`, entry);
    // `redress restore` leaves no other trace.
    if (type === 'RulebookPublished' && data.afterRollback === true)
      this.add(`Payments were stopped for a review. ${data.note}`, entry);
  }

  private add(message: string, { where, at }: Context): void {
    if (Number.isNaN(at)) throw new TypeError('The event has no valid time');
    this.listed = [...this.listed, { where, at: new Date(at).toISOString(), message }]
      .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
      .slice(-MAX_LISTED);
  }
}
