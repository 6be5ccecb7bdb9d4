import { decodeJwt, type JWTPayload } from 'jose';

const STAFF_ROLES = ['manager', 'operator', 'auditor'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

export interface Staff {
  token: string;
  name: string;
  role: StaffRole;
  expiresAtMs: number;
  /** The token is an identity provider's, which can renew it. */
  isFromProvider: boolean;
}

export const EXPIRED = 'Your token has expired. Sign in with a new one.';

/**
 * Who is signed in, or what is wrong, by the fragment of a sign-in link. A provider's token names no role, so the
 * fragment does. This only chooses what to show: the server checks the token.
 */
export function staffIn(fragment: URLSearchParams, nowMs: number): Staff | string {
  const token = fragment.get('token') ?? '';
  let claims: JWTPayload;
  try {
    claims = decodeJwt(token);
  } catch {
    return 'That is not a token or a sign-in link. A token is one long line with two dots in it.';
  }
  const name = fragment.get('sub') ?? claims.sub;
  const role = STAFF_ROLES.find((each) => each === (fragment.get('role') ?? claims.role));
  if (!role || name === undefined) return 'That token is not for a manager, an operator or an auditor.';
  const expiresAtMs = (claims.exp ?? 0) * 1000;
  return expiresAtMs > nowMs
    ? { token, name, role, expiresAtMs, isFromProvider: fragment.has('role') }
    : EXPIRED;
}

/** People paste the whole link, or a token that a terminal has wrapped. */
export function fragmentIn(pasted: string): URLSearchParams {
  const text = pasted.replace(/\s/g, '');
  return new URLSearchParams(text.includes('#token=') ? text.slice(text.indexOf('#') + 1) : { token: text });
}
