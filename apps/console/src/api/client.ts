import { staffToken, tokenRefused } from '../session/session';

export class ApiError extends Error {
  constructor(
    /** 0: no answer came. */
    readonly status: number,
    detail: string,
    readonly code?: string,
  ) {
    super(detail);
  }

  /** The request may or may not have taken effect, and may work if it is repeated. */
  get isInconclusive(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

/** A path with its ids escaped: path`/v1/orders/${'#2004'}`. */
export const path = (parts: TemplateStringsArray, ...ids: string[]): string =>
  String.raw(parts, ...ids.map(encodeURIComponent));

export function withQuery(route: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length === 0 ? route : `${route}?${new URLSearchParams(given).toString()}`;
}

/** Taken on trust: `T` is the class that the server builds the answer from. */
const bodyOf = <T>(response: Response): Promise<T> => response.json();

export async function request(url: string, token: string, init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  headers.set('authorization', `Bearer ${token}`);
  const response = await fetch(url, { ...init, headers }).catch(() => {
    throw new ApiError(0, 'Redress cannot be reached. Check your connection, then try again.');
  });
  if (response.ok) return response;
  if (response.status === 401) tokenRefused(token);
  const problem = await bodyOf<{ detail?: string; code?: string }>(response).catch(() => undefined);
  throw new ApiError(
    response.status,
    problem?.detail ?? `The server answered with status ${response.status}.`,
    problem?.code,
  );
}

export const get = async <T>(url: string, token = staffToken()): Promise<T> =>
  bodyOf(await request(url, token));

export const put = async <T>(url: string, body: object): Promise<T> =>
  bodyOf(
    await request(url, staffToken(), {
      method: 'PUT',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }),
  );

/** The keys of requests with no conclusive answer yet, so that pressing the button again cannot act twice. */
const unsettledKeys = new Map<string, string>();

export async function post<T>(url: string, content: object, token = staffToken()): Promise<T> {
  const body = JSON.stringify(content);
  const attempt = [token, url, body].join(' ');
  // `randomUUID` is missing on plain HTTP.
  const key = unsettledKeys.get(attempt) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  unsettledKeys.set(attempt, key);
  const headers = { 'content-type': 'application/json', 'idempotency-key': key };
  try {
    const answer = await bodyOf<T>(await request(url, token, { method: 'POST', headers, body }));
    unsettledKeys.delete(attempt);
    return answer;
  } catch (error) {
    if (error instanceof ApiError && !error.isInconclusive) unsettledKeys.delete(attempt);
    throw error;
  }
}
