// When a charge is next checked against the gateway: at once after a webhook, and on a schedule in case none comes.
import { DAY, HOUR, MINUTE, SECOND, earliest, isAfter, plus, type Recorded } from '@redress/contracts';
import type { ChargeState } from '../charges/charge';
import type { PaymentsEvent } from '../events';
import { isByHand, isInDoubt, type Entry } from '../refunds/entry';
import type { OutsideEntry } from '../refunds/outside';

const WEEKLY = Array.from({ length: 13 }, (_, week) => (week + 1) * 7 * DAY);
const WHILE_OPEN = [20 * SECOND, 2 * MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, DAY, 2 * DAY, 4 * DAY, ...WEEKLY];
/** The bank can return the money for 30 days, and the refund can then wait 45 more for the customer before it fails. */
const AFTER_SUCCESS = [DAY, 7 * DAY, 14 * DAY, 31 * DAY, 46 * DAY, 76 * DAY];

export interface Checks {
  prompts: number;
  /** This is set while a prompt has come since the last check began. */
  promptedAt?: string;
  checkedAt?: string;
}

export const NO_CHECKS: Checks = { prompts: 0 };

export function evolveChecks(checks: Checks, { type, data, time }: Recorded<PaymentsEvent>): Checks {
  switch (type) {
    case 'CheckPrompted':
      return { ...checks, prompts: checks.prompts + 1, promptedAt: checks.promptedAt ?? time };
    case 'ChargeChecked':
      return {
        ...checks,
        checkedAt: time,
        promptedAt: data.prompts < checks.prompts ? checks.promptedAt : undefined,
      };
    default:
      return checks;
  }
}

export function nextCheckAt({ entries, outside, checks }: ChargeState): string | undefined {
  const next = (since: string, schedule: readonly number[]): string | undefined =>
    schedule.map((ms) => plus(since, ms)).find((time) => isAfter(time, checks.checkedAt ?? since));
  return earliest([
    checks.promptedAt,
    ...[...entries.values()].map((entry) => next(entry.changedAt, scheduleOfOurs(entry))),
    ...[...outside.values()].map((entry) => next(entry.changedAt, scheduleOfOutside(entry))),
  ]);
}

function scheduleOfOurs(entry: Entry): readonly number[] {
  if (entry.sandbox || isByHand(entry)) return [];
  if (entry.refund.status === 'succeeded') return AFTER_SUCCESS;
  // Any other refund in doubt is looked up before each attempt.
  const isNotResent = isInDoubt(entry) && (entry.escalated || entry.held);
  return entry.refund.status === 'pending' || isNotResent ? WHILE_OPEN : [];
}

function scheduleOfOutside({ status, createdAt }: OutsideEntry): readonly number[] {
  if (createdAt === undefined || status === 'failed') return [];
  return status === 'pending' ? WHILE_OPEN : AFTER_SUCCESS;
}
