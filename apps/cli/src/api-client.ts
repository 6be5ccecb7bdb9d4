import { InvalidInput, SECOND, parse, type Shape } from '@redress/contracts';
import { ConfigError } from '@redress/platform';
import { InvalidArgumentError } from 'commander';

const TIMEOUT_MS = 15 * SECOND;

export function httpUrl(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('It must start with http:// or https://.');
}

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

/** The public API, as the holder of one token. */
export class ApiClient {
  constructor(
    private readonly url: string,
    private readonly token: string,
  ) {}

  async read<T extends object>(shape: Shape<T>, method: string, path: string, body?: object): Promise<T> {
    try {
      return parse(shape, await this.send(method, path, body));
    } catch (error) {
      throw error instanceof InvalidInput ? this.notRedress() : error;
    }
  }

  async send(method: string, path: string, body?: object): Promise<unknown> {
    const response = await fetch(`${this.url.replace(/\/$/, '')}${path}`, {
      method,
      headers: { authorization: `Bearer ${this.token}`, ...(body && { 'content-type': 'application/json' }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => {
      throw new ConfigError(
        `No answer from ${this.url}. Start \`redress serve\`, or give its address with --url.`,
      );
    });
    const answer: unknown = await response.json().catch(() => undefined);
    if (response.ok) return answer;
    const isProblem = typeof answer === 'object' && answer !== null && 'detail' in answer;
    if (!isProblem) throw this.notRedress();
    throw new ApiRefusal(response.status, String(answer.detail), 'code' in answer ? String(answer.code) : '');
  }

  private notRedress(): ConfigError {
    return new ConfigError(`${this.url} does not answer as a Redress server does.`);
  }
}
