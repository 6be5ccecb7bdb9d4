import { HttpClient } from '@redress/sdk';
import { EventSource } from 'eventsource';

export type { Page } from '@redress/api';

export interface Answer<Body> {
  status: number;
  headers: Headers;
  body: Body;
}

type Json = Record<string, unknown>;

/** Fills ids into a path, URL-encoded. */
export const path = (parts: TemplateStringsArray, ...ids: string[]): string =>
  String.raw(parts, ...ids.map(encodeURIComponent));

/** The public HTTP API, as one caller sees it. `call` is typed; the rest send anything, and show the status. */
export class Api {
  private readonly http: HttpClient;
  readonly call: HttpClient['call'];

  constructor(
    private readonly url: string,
    token?: string,
  ) {
    this.http = new HttpClient(url, token || undefined);
    this.call = this.http.call.bind(this.http);
  }

  attach(caseId: string, content: Buffer | string, name?: string) {
    return this.http.attach(caseId, new Blob([content]), name);
  }

  async download(id: string, attachmentId: string) {
    const response = await this.http.open('GET /v1/cases/{id}/attachments/{attachmentId}', {
      path: { id, attachmentId },
    });
    return {
      headers: Object.fromEntries(response.headers),
      content: Buffer.from(await response.arrayBuffer()),
    };
  }

  get<Body = Json>(route: string) {
    return this.send<Body>('GET', route);
  }

  put<Body = Json>(route: string, body: object) {
    return this.send<Body>('PUT', route, JSON.stringify(body));
  }

  post<Body = Json>(route: string, body: object, headers?: Record<string, string>) {
    return this.send<Body>('POST', route, JSON.stringify(body), headers);
  }

  /** Resolves once the stream is open, with a list that grows by each event's data. */
  async listen<Data = Json>(route: string, name: string): Promise<{ heard: Data[]; close(): void }> {
    const source = new EventSource(this.url + route, {
      fetch: (_, { signal }) => this.http.send({ method: 'GET', path: route, signal }),
    });
    const heard: Data[] = [];
    source.addEventListener(name, ({ data }) => heard.push(JSON.parse(data)));
    await new Promise((onopen, onerror) => Object.assign(source, { onopen, onerror }));
    return { heard, close: () => source.close() };
  }

  async send<Body = Json>(method: string, route: string, body?: string, headers = {}): Promise<Answer<Body>> {
    const response = await this.http.send({ method, path: route, json: body, headers });
    const type = response.headers.get('content-type');
    // An event stream never ends. `listen` reads one.
    const text = type?.includes('event-stream')
      ? await response.body.cancel().then(() => '')
      : await response.text();
    const isJson = type?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }
}

/** The body of an answer that has to be a success. */
export async function ok<Body>(request: Promise<Answer<Body>>): Promise<Body> {
  const { status, body } = await request;
  if (status >= 300) throw new Error(`Expected a success, got ${status}: ${JSON.stringify(body)}`);
  return body;
}

export function expectProblem(
  { status, headers, body }: Answer<unknown>,
  expected: number,
  field?: string,
): void {
  expect({ status, body }).toMatchObject({
    status: expected,
    body: { status: expected, code: expect.any(String), detail: expect.stringContaining(field ?? '') },
  });
  expect(headers.get('content-type')).toContain('application/problem+json');
  if (field) expect(body).toMatchObject({ errors: [{ field }] });
}
