import { useSyncExternalStore } from 'react';
import { EXPIRED, fragmentIn, staffIn, type Staff } from './staff';

interface Session {
  staff?: Staff;
  /** Why nobody is signed in. */
  problem?: string;
}

const STORED = 'redress.session';

const FAILURES = new Map([
  ['unreachable', 'The identity provider cannot be reached. Try again in a moment.'],
  ['expired', 'The sign-in took too long, or began in another browser. Try again.'],
  ['no_role', 'Your account has no role in Redress. Ask whoever runs it.'],
]);
const REFUSED = 'The identity provider did not sign you in.';

const listeners = new Set<() => void>();

function sessionOf(fragment: URLSearchParams): Session {
  const failure = fragment.get('failure');
  if (failure !== null) return { problem: FAILURES.get(failure) ?? REFUSED };
  if (!fragment.has('token')) return {};
  const staff = staffIn(fragment, Date.now());
  return typeof staff === 'string' ? { problem: staff } : { staff };
}

let session = sessionOf(new URLSearchParams(sessionStorage.getItem(STORED) ?? ''));

function become(next: Session): void {
  session = next;
  if (!next.staff) sessionStorage.removeItem(STORED);
  for (const listener of listeners) listener();
}

export function signInWith(fragment: URLSearchParams): void {
  sessionStorage.setItem(STORED, fragment.toString());
  become(sessionOf(fragment));
}

export const signIn = (pasted: string): void => signInWith(fragmentIn(pasted));

/** Drafts go too, since the next person may use this tab. */
export function signOut(): void {
  sessionStorage.clear();
  become({});
}

export const staffToken = (): string => session.staff?.token ?? '';

/** The server has refused this token. A late answer about an earlier one must not end the new session. */
export function tokenRefused(token: string): void {
  if (session.staff?.token !== token) return;
  const hasExpired = session.staff.expiresAtMs <= Date.now();
  become({ problem: hasExpired ? EXPIRED : 'This server does not accept that token. Ask for a new one.' });
}

/** Takes the token out of a sign-in link, so that it is not copied or bookmarked with the address. */
export function signInFromAddress(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (!fragment.has('token') && !fragment.has('failure')) return;
  location.replace('#/queue');
  signInWith(fragment);
}

export function onSessionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useSession = (): Session => useSyncExternalStore(onSessionChange, () => session);
