import { useSyncExternalStore } from 'react';
import { EXPIRED, staffIn, type Staff } from './staff';

interface Session {
  staff?: Staff;
  /** Why nobody is signed in. */
  problem?: string;
}

const STORED_TOKEN = 'redress.token';
const listeners = new Set<() => void>();

function sessionOf(token: string | null): Session {
  if (token === null) return {};
  const staff = staffIn(token, Date.now());
  return typeof staff === 'string' ? { problem: staff } : { staff };
}

let session = sessionOf(sessionStorage.getItem(STORED_TOKEN));

function become(next: Session): void {
  session = next;
  if (next.staff) sessionStorage.setItem(STORED_TOKEN, next.staff.token);
  else sessionStorage.removeItem(STORED_TOKEN);
  for (const listener of listeners) listener();
}

export const signIn = (token: string): void => become(sessionOf(token));
export const signOut = (): void => become({});
export const staffToken = (): string => session.staff?.token ?? '';

/** The server has refused this token. A late answer about an earlier one must not end the new session. */
export function tokenRefused(token: string): void {
  if (session.staff?.token !== token) return;
  const hasExpired = session.staff.expiresAtMs <= Date.now();
  become({ problem: hasExpired ? EXPIRED : 'This server does not accept that token. Ask for a new one.' });
}

/** Takes the token out of a sign-in link, so that it is not copied or bookmarked with the address. */
export function signInFromAddress(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token === null) return;
  location.replace('#/queue');
  signIn(token);
}

export function onSessionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useSession = (): Session => useSyncExternalStore(onSessionChange, () => session);
