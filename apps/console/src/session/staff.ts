import { decodeJwt, type JWTPayload } from 'jose';

export const STAFF_ROLES = ['manager', 'operator', 'auditor'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

export interface Staff {
  token: string;
  name: string;
  role: StaffRole;
  expiresAtMs: number;
}

export const EXPIRED = 'Your token has expired. Sign in with a new one.';

/** Who a token says its holder is, or what is wrong with it. This only chooses what to show: the server checks it. */
export function staffIn(token: string, nowMs: number): Staff | string {
  let claims: JWTPayload;
  try {
    claims = decodeJwt(token);
  } catch {
    return 'That is not a token. A token is one long line with two dots in it.';
  }
  const { sub: name, exp = 0 } = claims;
  const role = STAFF_ROLES.find((each) => each === claims.role);
  if (!role || name === undefined) return 'That token is not for a manager, an operator or an auditor.';
  const expiresAtMs = exp * 1000;
  return expiresAtMs > nowMs ? { token, name, role, expiresAtMs } : EXPIRED;
}
