import type { Overview } from '@redress/api';
import type { ReactNode } from 'react';
import { Card } from '../ui/page';
import { counted, figure } from '../words/quantities';

const PARTS = [
  ['verified', 'Verified'],
  ['unverified', 'Ended unverified'],
  ['open', 'Still open'],
] as const;

const DATE = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short', timeZone: 'UTC' });
const dateOf = (day: string | undefined): string => (day ? DATE.format(new Date(day)) : '');

export function DailyCases({ figures: { perDay, cases } }: { figures: Overview }): ReactNode {
  const busiest = Math.max(0, ...perDay.map(({ opened }) => opened));
  return (
    <Card
      title="Cases by day"
      lead="Verified: the gateway accepted a refund, or staff closed it. Silence does not count."
      aside={
        <ul className="legend row">
          {PARTS.map(([part, label]) => (
            <li key={part} className={part}>
              {label} <strong>{figure(cases[part])}</strong>
            </li>
          ))}
        </ul>
      }
    >
      <div>
        <ol className="chart">
          {perDay.map((day) => {
            const summary = `${dateOf(day.day)}: ${counted(day.opened, 'case')}, ${day.verified} verified`;
            return (
              <li key={day.day} title={summary} aria-label={summary}>
                {PARTS.map(([part]) => (
                  <span
                    key={part}
                    className={part}
                    style={{ height: `${(100 * day[part]) / (busiest || 1)}%` }}
                  />
                ))}
              </li>
            );
          })}
        </ol>
        <p className="spread hint">
          <span>{dateOf(perDay[0]?.day)}</span>
          <span>The busiest day had {counted(busiest, 'case')}</span>
          <span>{dateOf(perDay.at(-1)?.day)}</span>
        </p>
      </div>
    </Card>
  );
}
