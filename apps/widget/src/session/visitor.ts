import { ApiError, HttpClient } from '@redress/sdk';
import { keep, kept } from '../kept';
import { TIMEOUT_MS, type Session, type SessionSource } from './sources';

/** The age is counted here, since the visitor's clock need not agree with the token's. */
const RENEW_AFTER_MS = 10 * 60_000;

export const keepGuest = (session?: Session): void => keep('guest', session);

/** Somebody with a session. */
export interface Visitor {
  /** The id tells apart what two people keep in one tab. */
  id: string;
  client: HttpClient;
  caseId?: string;
  isGuest: boolean;
}

function subjectOf({ token }: Session): string {
  const claims: unknown = JSON.parse(
    atob((token.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/')),
  );
  return typeof claims === 'object' && claims && 'sub' in claims ? String(claims.sub) : '';
}

export async function findVisitor(
  url: string,
  source: SessionSource | undefined,
  admitsGuests: boolean,
): Promise<Visitor | undefined> {
  const signedIn = await source?.();
  const first = signedIn ?? (admitsGuests ? kept<Session | undefined>('guest', undefined) : undefined);
  if (!first) return undefined;
  const id = subjectOf(first);
  let [{ token }, fetchedAt] = [first, Date.now()];

  async function freshToken(): Promise<string> {
    if (!signedIn || Date.now() - fetchedAt < RENEW_AFTER_MS) return token;
    const renewed = await source?.();
    // What one customer typed must never be sent as another's.
    if (!renewed || subjectOf(renewed) !== id) throw new ApiError(401);
    [{ token }, fetchedAt] = [renewed, Date.now()];
    return token;
  }

  return {
    id,
    client: new HttpClient(url, freshToken, TIMEOUT_MS),
    caseId: first.caseId,
    isGuest: !signedIn,
  };
}
