import type { CaseView } from '@redress/api';
import { createParser } from 'eventsource-parser';
import { ApiError } from './api-error';
import type { HttpClient } from './http-client';
import { requestFor } from './http-request';

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 10_000;
/** The server sends something every 15 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 40_000;

export interface Following {
  /** Ends the loop quietly. */
  signal?: AbortSignal;
  onConnection?: (isConnected: boolean) => void;
}

/** Taken on trust, as `HttpClient` takes an answer. */
const viewIn = (json: string): Promise<CaseView> => Promise.resolve(json).then(JSON.parse);

/**
 * Yields a case at once, and again on each change, until the loop is left. It reconnects by itself, and throws an
 * `ApiError` only for a refusal, such as a token that has expired.
 */
export async function* followCase(
  client: HttpClient,
  id: string,
  { signal, onConnection }: Following = {},
): AsyncGenerator<CaseView, void> {
  let last: string | undefined;
  for (let failures = 0; !signal?.aborted; failures += 1) {
    try {
      for await (const json of eventsOf(client, id, signal)) {
        failures = 0;
        onConnection?.(true);
        if (json !== last) yield await viewIn(json);
        last = json;
      }
    } catch (error) {
      if (error instanceof ApiError && !error.isTransient) throw error;
      if (!signal?.aborted) onConnection?.(false);
    }
    if (!signal?.aborted)
      await new Promise((resolve) =>
        setTimeout(resolve, Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS)),
      );
  }
}

async function* eventsOf(client: HttpClient, id: string, until?: AbortSignal): AsyncGenerator<string> {
  const connection = new AbortController();
  const close = (): void => connection.abort();
  const beforeSilence = <T>(waiting: Promise<T>): Promise<T> => {
    const silence = setTimeout(close, SILENCE_MS);
    return waiting.finally(() => clearTimeout(silence));
  };
  until?.addEventListener('abort', close);
  try {
    const request = {
      ...requestFor('GET /v1/cases/{id}/events', { path: { id } }),
      signal: connection.signal,
    };
    const { body } = await beforeSilence(client.request(request));
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    const events: string[] = [];
    const parser = createParser({ onEvent: ({ data }) => events.push(data) });
    while (reader) {
      const { value } = await beforeSilence(reader.read());
      if (value === undefined) return;
      parser.feed(value);
      yield* events.splice(0);
    }
  } finally {
    until?.removeEventListener('abort', close);
    close();
  }
}
