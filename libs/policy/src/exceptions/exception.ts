import type { ExceptionStatus } from '@redress/api';
import {
  derivedId,
  withEntry,
  type Briefing,
  type Facts,
  type IndexEntry,
  type Quote,
  type Recorded,
  type VoidCause,
} from '@redress/contracts';
import type { PolicyEvent } from '../events';

/** A request for a manager's approval of one quote. */
export interface Exception {
  id: string;
  caseId: string;
  quote: Quote;
  facts: Facts;
  briefing?: Briefing;
  status: ExceptionStatus;
  requestedAt: string;
  escalatesAt: string;
  expiresAt: string;
  escalated: boolean;
  decision?: { by: string; at: string; note?: string };
  /** Who tried to decide it without the authority. */
  blocked: readonly string[];
  voidCause?: VoidCause;
}

export type Exceptions = ReadonlyMap<string, Exception>;

interface Context {
  exceptions: Exceptions;
  live: ReadonlyMap<string, { facts: Facts }>;
}

export const exceptionsWith = (status?: ExceptionStatus): string => `exceptions/${status ?? 'all'}`;

/** A list of one, which leads from an exception's id to its customer's stream. */
export const exceptionNamed = (id: string): string => `exception/${id}`;

/** A quote asks for one exception at most. */
export const exceptionIdOf = (quoteId: string): string => derivedId('exc', quoteId);

export function indexEntriesOf(exception: Exception | undefined): IndexEntry[] {
  if (!exception) return [];
  const { id, status, requestedAt } = exception;
  const lists = [exceptionsWith(), exceptionsWith(status), exceptionNamed(id)];
  return lists.map((list) => ({ list, sort: requestedAt, item: id }));
}

/** The id of the exception whose status the event may have changed. */
export function exceptionChangedBy({ type, data }: PolicyEvent): string | undefined {
  if (type === 'ExceptionRequested' || type === 'ExceptionDecided') return data.exceptionId;
  return type === 'QuoteVoided' ? exceptionIdOf(data.quoteId) : undefined;
}

export function pendingFor(exceptions: Exceptions, quoteId: string): Exception | undefined {
  const exception = exceptions.get(exceptionIdOf(quoteId));
  return exception?.status === 'pending' ? exception : undefined;
}

export function evolveExceptions(
  { exceptions, live }: Context,
  { type, data, time, actor }: Recorded<PolicyEvent>,
): Exceptions {
  const update = (
    id: string | undefined,
    change: (exception: Exception) => Partial<Exception>,
  ): Exceptions => {
    const exception = exceptions.get(id ?? '');
    return exception
      ? withEntry(exceptions, exception.id, { ...exception, ...change(exception) })
      : exceptions;
  };
  switch (type) {
    case 'ExceptionRequested': {
      const { exceptionId: id, caseId, quote, escalatesAt, expiresAt, personal: briefing } = data;
      const facts = live.get(quote.id)?.facts ?? { charges: [] };
      const request = { id, caseId, quote, facts, briefing, requestedAt: time, escalatesAt, expiresAt };
      return withEntry(exceptions, id, { ...request, status: 'pending', escalated: false, blocked: [] });
    }
    case 'ExceptionEscalated':
      return update(data.exceptionId, () => ({ escalated: true }));
    case 'ExceptionDecided':
      return update(data.exceptionId, () => ({
        status: data.decision === 'grant' ? 'granted' : 'refused',
        decision: { by: actor, at: time, note: data.personal?.text },
      }));
    case 'DecisionBlocked':
      return update(data.exceptionId, ({ blocked }) => ({ blocked: [...blocked, actor] }));
    case 'QuoteVoided':
      return update(pendingFor(exceptions, data.quoteId)?.id, () => ({
        status: 'void',
        voidCause: data.cause,
      }));
    default:
      return exceptions;
  }
}
