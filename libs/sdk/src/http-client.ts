import type { AnswerOf, InputOf, JsonRoute, Route } from '@redress/api';
import { ApiError, problemIn } from './api-error';
import { requestFor, type HttpRequest } from './http-request';

/** Taken on trust: `T` is the class that the server builds the answer from. */
const bodyOf = <T>(response: Response): Promise<T> => response.text().then(JSON.parse);

/** The HTTP API, as the holder of one token. It needs only the routes' types, so it adds little to a page. */
export class HttpClient {
  constructor(
    /** The URL is empty for the page's own origin. */
    private readonly url: string,
    private readonly token?: string,
    private readonly timeoutMs?: number,
  ) {}

  /** Resolves to the route's answer, or rejects with an `ApiError`. */
  async call<R extends JsonRoute>(
    route: R,
    input: InputOf<R>,
    headers?: Record<string, string>,
  ): Promise<AnswerOf<R>> {
    return bodyOf(await this.open(route, input, headers));
  }

  /** Sends a request for a file or an event stream, which the caller reads from the response. */
  open<R extends Route>(route: R, input: InputOf<R>, headers?: Record<string, string>): Promise<Response> {
    return this.request({ ...requestFor(route, input), headers });
  }

  /** Rejects with an `ApiError` unless the answer is a success. */
  async request(request: HttpRequest): Promise<Response> {
    const response = await this.send(request).catch((cause: unknown) => {
      throw new ApiError(0, undefined, { cause });
    });
    if (response.ok) return response;
    throw new ApiError(response.status, problemIn(await response.json().catch(() => undefined)));
  }

  /** Sends anything, and resolves whatever the status. */
  send({ method, path, json, headers, signal }: HttpRequest): Promise<Response> {
    return fetch(`${this.url.replace(/\/$/, '')}${path}`, {
      method,
      headers: {
        ...(this.token !== undefined && { authorization: `Bearer ${this.token}` }),
        ...(json && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: json,
      signal: signal ?? (this.timeoutMs === undefined ? undefined : AbortSignal.timeout(this.timeoutMs)),
    });
  }
}
