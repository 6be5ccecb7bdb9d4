import { DAY, HOUR, type Decision, type Recorded, type StreamKind } from '@redress/contracts';
import type { ConnectorsEvent, MailReason, ThreadStarted } from '../events';
import { isWithin, withTime, type Cap } from './caps';

const MAX_REFERENCES = 20;
const NEW_LINKS: Cap[] = [
  { most: 3, withinMs: HOUR },
  { most: 6, withinMs: DAY },
];

/** A case whose replies go out by mail. */
export interface Thread {
  caseId: string;
  /** The id is empty while the case has no thread. */
  customerId: string;
  /** The subject is absent if staff began the thread. */
  subject?: string;
  /** The Message-IDs of the customer's mails: the first, and the latest. */
  references: readonly string[];
  since?: string;
  /** Why a mail is owed, oldest first. */
  owed: readonly { reason: MailReason; at: string }[];
  /** How many of the case's messages are dealt with. */
  messages: number;
  mailsSent: number;
  /** Only links of this edition work. */
  edition: number;
  editionMailed: number;
  newLinksAt: readonly string[];
}

export const threadStream: StreamKind<Thread, ConnectorsEvent> = {
  name: 'thread',
  initial: (caseId) => ({
    caseId,
    customerId: '',
    references: [],
    owed: [],
    messages: 0,
    mailsSent: 0,
    edition: 0,
    editionMailed: 0,
    newLinksAt: [],
  }),
  evolve,
  customerOf: ({ customerId }) => customerId,
  dueAt: ({ owed }) => owed[0]?.at,
};

function evolve(thread: Thread, { type, data, time }: Recorded<ConnectorsEvent>): Thread {
  const owing = (reason: MailReason): Thread['owed'] => [...thread.owed, { reason, at: time }];
  switch (type) {
    case 'MailThreaded': {
      const { subject, messageId } = data.personal ?? {};
      const references = messageId === undefined ? thread.references : [...thread.references, messageId];
      return {
        ...thread,
        customerId: data.customerId,
        subject: thread.subject ?? subject,
        references: references.length > MAX_REFERENCES ? references.toSpliced(1, 1) : references,
        // The first reply may have come before the thread was known.
        owed: hasBegun(thread) ? thread.owed : owing('reply'),
      };
    }
    case 'ThreadStarted':
      return { ...thread, customerId: data.customerId, since: data.since, owed: owing('reply') };
    case 'MailOwed':
      return {
        ...thread,
        owed: owing(data.reason),
        newLinksAt: data.reason === 'new_link' ? withTime(thread.newLinksAt, time) : thread.newLinksAt,
      };
    case 'MailSettled':
      return {
        ...thread,
        owed: thread.owed.slice(data.reasons),
        messages: data.messages,
        ...(data.outcome === 'sent' && { mailsSent: thread.mailsSent + 1, editionMailed: data.edition }),
      };
    case 'LinkVoided':
      return { ...thread, edition: thread.edition + 1 };
    default:
      return thread;
  }
}

export const hasBegun = ({ customerId }: Thread): boolean => customerId !== '';

export const owe = ({ caseId }: Thread, reason: MailReason): ConnectorsEvent[] => [
  { type: 'MailOwed', data: { caseId, reason } },
];

/** Somebody who chatted or phoned has usually left by the time that staff write, so staff's words start a thread. */
export function noteReply(
  thread: Thread,
  isByStaff: boolean,
  start: ThreadStarted,
): Decision<ConnectorsEvent> {
  if (hasBegun(thread)) return owe(thread, 'reply');
  return isByStaff ? [{ type: 'ThreadStarted', data: start }] : [];
}

export const voidLinks = (thread: Thread): Decision<ConnectorsEvent> =>
  hasBegun(thread) ? [{ type: 'LinkVoided', data: { caseId: thread.caseId } }] : [];

export const oweNewLink = (thread: Thread, now: string): Decision<ConnectorsEvent> =>
  hasBegun(thread) && isWithin(NEW_LINKS, thread.newLinksAt, now) ? owe(thread, 'new_link') : [];
