import { ApiError, HttpClient } from '@redress/sdk';

export interface Session {
  token: string;
  /** The one case that the token is for, if it is limited. */
  caseId?: string;
}

/** Gives no session where the visitor is not signed in. It is asked again before a session runs out. */
export type SessionSource = () => Promise<Session | undefined>;

export const TIMEOUT_MS = 60_000;
const NOT_SIGNED_IN = [204, 401, 403];

/** The shop's own route knows its customer by its own cookies. */
export const sessionFromShop =
  (sessionUrl: string): SessionSource =>
  async () => {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(sessionUrl, { method: 'POST', credentials: 'include', signal });
    if (NOT_SIGNED_IN.includes(response.status)) return undefined;
    const answer: unknown = response.ok && (await response.json());
    if (typeof answer === 'object' && answer && 'token' in answer) return { token: String(answer.token) };
    throw new Error(`${sessionUrl} answered ${response.status}, and gave no token`);
  };

export const sessionFromLink =
  (url: string, link: string): SessionSource =>
  () =>
    new HttpClient(url, undefined, TIMEOUT_MS)
      .call('POST /v1/customer-sessions/by-link', { body: { link } })
      .catch((error: unknown) => {
        if (error instanceof ApiError && !error.isTransient) return undefined;
        throw error;
      });
