import { DAY, derivedId, HOUR, withEntry, type OfCase, type StreamKind } from '@redress/contracts';
import type { ConnectorsEvent } from '../events';
import { isWithin, withTime, type Cap } from './caps';

/** These end a loop with a robot that does not say what it is. */
const CAPS: Cap[] = [
  { most: 15, withinMs: HOUR },
  { most: 50, withinMs: DAY },
];

/** The mail that has come from one customer's address. */
export interface Sender {
  customerId: string;
  /** The case of each mail, by the mail's id and by its reference. */
  cases: ReadonlyMap<string, OfCase>;
  recentlyAt: readonly string[];
}

export const senderStream: StreamKind<Sender, ConnectorsEvent> = {
  name: 'sender',
  initial: (customerId) => ({ customerId, cases: new Map(), recentlyAt: [] }),
  evolve: (sender, { type, data, time }) =>
    type === 'MailTaken'
      ? {
          ...sender,
          cases: withEntry(withEntry(sender.cases, data.mailId, data), data.reference, data),
          recentlyAt: withTime(sender.recentlyAt, time),
        }
      : sender,
  customerOf: ({ customerId }) => customerId,
};

export const referenceTo = (messageId: string): string => derivedId('ref', messageId);

export const isUnderCap = ({ recentlyAt }: Sender, now: string): boolean => isWithin(CAPS, recentlyAt, now);

/** Redress's own Message-IDs name their case, but anybody can write one. */
export const caseNamedBy = (messageId: string): string | undefined =>
  /^<(case_[0-9a-f]{24})\./.exec(messageId)?.[1];

/** The cases that a mail may belong to, the nearest first. */
export const casesReferredTo = ({ cases }: Sender, references: readonly string[]): string[] =>
  references.flatMap((id) => cases.get(referenceTo(id))?.caseId ?? caseNamedBy(id) ?? []);
