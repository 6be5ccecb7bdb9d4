import { compareTimes, type TrackingEvent } from '@redress/contracts';

const reports = (event: TrackingEvent, { status }: TrackingEvent): boolean =>
  !event.assumed && event.status === status;

/** Windows run from the first delivery, so an assumed one may not stay beside the real one. */
export const withoutOutdated = (events: TrackingEvent[]): TrackingEvent[] =>
  events.filter((event) => !(event.assumed && events.some((other) => reports(other, event))));

/** The known events, where each assumed one gives way to a real one that is stated. */
export const corrected = (known: TrackingEvent[], stated: TrackingEvent[]): TrackingEvent[] =>
  known.map((event) => {
    if (event.assumed) return stated.find((other) => reports(other, event)) ?? event;
    // Older imports stored their assumptions with no mark. The same assumption again shows which they are.
    const wasAssumed = stated.some(
      ({ assumed, status, at }) => assumed && status === event.status && compareTimes(at, event.at) === 0,
    );
    return wasAssumed ? { ...event, assumed: true } : event;
  });
