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
    /** A function is asked before each request, so that it can renew the token. */
    private readonly token?: string | (() => Promise<string>),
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

  /** Adds a photo or a PDF to a case. The same content counts once, so this is safe to repeat. */
  async attach(id: string, file: Blob, name?: string): Promise<AnswerOf<'POST /v1/cases/{id}/attachments'>> {
    const request = requestFor('POST /v1/cases/{id}/attachments', {
      path: { id },
      query: { name: name?.trim() || undefined },
    });
    return bodyOf(await this.request({ ...request, file }));
  }

  /** Sends a request for a file or an event stream, which the caller reads from the response. */
  open<R extends Route>(route: R, input: InputOf<R>, headers?: Record<string, string>): Promise<Response> {
    return this.request({ ...requestFor(route, input), headers });
  }

  /** Rejects with an `ApiError` unless the answer is a success. */
  async request(request: HttpRequest): Promise<Response> {
    const response = await this.send(request).catch((cause: unknown) => {
      throw cause instanceof ApiError ? cause : new ApiError(0, undefined, { cause });
    });
    if (response.ok) return response;
    throw new ApiError(response.status, problemIn(await response.json().catch(() => undefined)));
  }

  /** Sends anything, and resolves whatever the status. */
  async send({ method, path, json, file, headers, signal }: HttpRequest): Promise<Response> {
    const token = typeof this.token === 'function' ? await this.token() : this.token;
    return fetch(`${this.url.replace(/\/$/, '')}${path}`, {
      method,
      headers: {
        ...(token !== undefined && { authorization: `Bearer ${token}` }),
        ...(file && { 'content-type': 'application/octet-stream' }),
        ...(json && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: json ?? file,
      signal: signal ?? (this.timeoutMs === undefined ? undefined : AbortSignal.timeout(this.timeoutMs)),
    });
  }
}
