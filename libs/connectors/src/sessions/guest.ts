// A guest proves an email address with a code that is mailed to it.
import {
  DAY,
  HOUR,
  MINUTE,
  isAfter,
  plus,
  type Decision,
  type Recorded,
  type StreamKind,
} from '@redress/contracts';
import type { ConnectorsEvent } from '../events';
import { isWithin, withTime, type Cap } from '../mail/caps';

export const CODE_DIGITS = 8;
export const CODE_MINUTES = 10;
const TRIES = 5;
const CAPS: Cap[] = [
  { most: 5, withinMs: HOUR },
  { most: 10, withinMs: DAY },
];

export interface Guest {
  customerId: string;
  issued: number;
  recentlyIssuedAt: readonly string[];
  /** Only the newest code counts, until it is used up. */
  code?: { text: string; issuedAt: string; triesLeft: number; isMailed: boolean };
}

export const guestStream: StreamKind<Guest, ConnectorsEvent> = {
  name: 'guest',
  initial: (customerId) => ({ customerId, issued: 0, recentlyIssuedAt: [] }),
  evolve,
  customerOf: ({ customerId }) => customerId,
  dueAt: ({ code }) => (code && !code.isMailed ? code.issuedAt : undefined),
};

function evolve(guest: Guest, { type, data, time }: Recorded<ConnectorsEvent>): Guest {
  const { code } = guest;
  switch (type) {
    case 'CodeIssued':
      return {
        ...guest,
        issued: guest.issued + 1,
        recentlyIssuedAt: withTime(guest.recentlyIssuedAt, time),
        code: data.personal && {
          text: data.personal.text,
          issuedAt: time,
          triesLeft: TRIES,
          isMailed: false,
        },
      };
    case 'CodeMailed':
      return code && data.serial === guest.issued ? { ...guest, code: { ...code, isMailed: true } } : guest;
    case 'CodeTried':
      return {
        ...guest,
        code:
          code && !data.matched && code.triesLeft > 1
            ? { ...code, triesLeft: code.triesLeft - 1 }
            : undefined,
      };
    default:
      return guest;
  }
}

export const liveCode = ({ code }: Guest, now: string): string | undefined =>
  code && isAfter(plus(code.issuedAt, CODE_MINUTES * MINUTE), now) ? code.text : undefined;

/** Past the cap nothing happens, and nothing says so: a refusal would show that the address is a customer's. */
export const issueCode = (
  { recentlyIssuedAt }: Guest,
  text: string,
  now: string,
): Decision<ConnectorsEvent> =>
  isWithin(CAPS, recentlyIssuedAt, now) ? [{ type: 'CodeIssued', data: { personal: { text } } }] : [];

export function tryCode(guest: Guest, typed: string, now: string): Decision<ConnectorsEvent> {
  const code = liveCode(guest, now);
  return code === undefined
    ? []
    : [{ type: 'CodeTried', data: { matched: typed.replace(/\D/g, '') === code } }];
}
