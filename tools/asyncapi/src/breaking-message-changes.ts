import { breakingChanges } from '@redress/compatibility';
import { INBOUND, OUTBOUND } from '@redress/contracts';
import { Topics } from '@redress/messaging';

const SHOP_TOPICS = [...INBOUND, ...OUTBOUND].map((channel) => new Topics('redress').channel(channel));

/** On the shop's own topics a list of codes may grow, as in the HTTP API. Between the services nothing may. */
export const breakingMessageChanges = (before: unknown, after: unknown): string[] =>
  breakingChanges(before, after, {
    values: (path) => SHOP_TOPICS.some((topic) => path.startsWith(`/channels/${topic}/`)),
  });
