// The sdk's client, with the session's token.
import type { AnswerOf, InputOf, JsonRoute, RouteInput } from '@redress/api';
import { ApiError, HttpClient } from '@redress/sdk';
import { staffToken, tokenRefused } from '../session/session';

/** A refused token ends the session. */
export async function withClient<T>(
  ask: (client: HttpClient) => Promise<T>,
  token = staffToken(),
): Promise<T> {
  try {
    return await ask(new HttpClient('', token));
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) tokenRefused(token);
    throw error;
  }
}

/** The keys of requests with no conclusive answer yet, so that pressing the button again cannot act twice. */
const unsettledKeys = new Map<string, string>();

export async function call<R extends JsonRoute>(
  route: R,
  input: InputOf<R>,
  token = staffToken(),
): Promise<AnswerOf<R>> {
  if (!route.startsWith('POST'))
    return withClient<AnswerOf<R>>((client) => client.call<R>(route, input), token);
  const request: RouteInput = input;
  const attempt = JSON.stringify([token, route, request]);
  // `randomUUID` is missing on plain HTTP.
  const key = unsettledKeys.get(attempt) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  unsettledKeys.set(attempt, key);
  try {
    const answer = await withClient<AnswerOf<R>>(
      (client) => client.call<R>(route, input, { 'idempotency-key': key }),
      token,
    );
    unsettledKeys.delete(attempt);
    return answer;
  } catch (error) {
    if (error instanceof ApiError && !error.isInconclusive) unsettledKeys.delete(attempt);
    throw error;
  }
}
