import { ROUTES, type AnswerOf, type InputOf, type JsonRoute } from '@redress/api';
import { ConfigError, InvalidInput, SECOND, parse, type DtoClass } from '@redress/contracts/browser';
import { ApiError } from './api-error';
import { HttpClient } from './http-client';
import { requestFor, type HttpRequest } from './http-request';

const TIMEOUT_MS = 15 * SECOND;

/** The table, typed so that the compiler pairs a route with its own answer. */
const ANSWERS: { [R in JsonRoute]: { answer: DtoClass<AnswerOf<R>> } } = ROUTES;

/** The server answered with a problem document. */
export class ApiRefusal extends ConfigError {
  constructor(
    readonly status: number,
    readonly detail: string,
    readonly code = '',
  ) {
    super(`The server answered ${status}: ${detail}`);
  }
}

/** `HttpClient` for a command, whose user may give any address: it checks answers, and words failures for a terminal. */
export class ApiClient {
  private readonly http: HttpClient;

  constructor(
    private readonly url: string,
    token: string,
  ) {
    this.http = new HttpClient(url, token, TIMEOUT_MS);
  }

  async call<R extends JsonRoute>(route: R, input: InputOf<R>): Promise<AnswerOf<R>> {
    return this.checked(ANSWERS[route].answer, await this.answerTo(requestFor(route, input)));
  }

  /** Sends a request for a caller that has no use for the answer, and so should not fail over it. */
  async submit<R extends JsonRoute>(route: R, input: InputOf<R>): Promise<void> {
    await this.answerTo(requestFor(route, input));
  }

  /** Checks neither the request nor the answer. */
  send(method: string, path: string, body?: object): Promise<unknown> {
    return this.answerTo({ method, path, json: body && JSON.stringify(body) });
  }

  private async answerTo(request: HttpRequest): Promise<unknown> {
    const response = await this.http.request(request).catch((error: unknown) => {
      throw error instanceof ApiError ? this.inWords(error) : error;
    });
    return response.json().catch(() => undefined);
  }

  private checked<T extends object>(dto: DtoClass<T>, answer: unknown): T {
    try {
      return parse(dto, answer);
    } catch (error) {
      throw error instanceof InvalidInput ? this.notRedress() : error;
    }
  }

  private inWords({ status, problem }: ApiError): ConfigError {
    if (problem) return new ApiRefusal(status, problem.detail, problem.code);
    if (status !== 0) return this.notRedress();
    return new ConfigError(
      `No answer from ${this.url}. Start \`redress serve\`, or give its address with --url.`,
    );
  }

  private notRedress(): ConfigError {
    return new ConfigError(`${this.url} does not answer as a Redress server does.`);
  }
}
