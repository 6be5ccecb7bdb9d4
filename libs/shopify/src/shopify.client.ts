import { setTimeout as sleep } from 'node:timers/promises';
import { ListOf, MINUTE, Nested, Opaque, SECOND, Text, parse, type DtoClass } from '@redress/contracts';
import { IsNumber, IsOptional } from 'class-validator';
import type { ShopifyConfig } from './shopify.config';

export const API_VERSION = '2026-10';

const TIMEOUT_MS = 15 * SECOND;
const THROTTLED_TRIES = 8;
const LONGEST_PAUSE_MS = 10 * SECOND;

/** Shopify turned the request away, and did nothing. After any other error, a mutation may have been carried out. */
export class TurnedAway extends Error {
  constructor(
    readonly because: 'throttled' | 'access',
    message: string,
  ) {
    super(message);
  }
}

/** Shopify took the request, and answered it with errors. */
export class QueryFailed extends Error {}

class Grant {
  @Text() access_token!: string;
  @IsNumber() expires_in!: number;
}

class Code {
  @IsOptional() @Text() code?: string;
}

class GraphError {
  @Text(Infinity) message!: string;
  @IsOptional() @Nested(Code) extensions?: Code;
}

class Bucket {
  @IsNumber() currentlyAvailable!: number;
  @IsNumber() restoreRate!: number;
}

class Cost {
  @IsNumber() requestedQueryCost!: number;
  @Nested(Bucket) throttleStatus!: Bucket;
}

class Extensions {
  @IsOptional() @Nested(Cost) cost?: Cost;
}

class Answer {
  @IsOptional() @Opaque() data?: object;
  @IsOptional() @ListOf(GraphError) errors: GraphError[] = [];
  @IsOptional() @Nested(Extensions) extensions?: Extensions;
}

const hasCode = ({ errors }: Answer, code: string): boolean =>
  errors.some(({ extensions }) => extensions?.code === code);

/** How long the bucket takes to hold the query's cost again. */
function pauseFor({ extensions }: Answer): number {
  if (!extensions?.cost) return SECOND;
  const { requestedQueryCost, throttleStatus } = extensions.cost;
  const seconds = (requestedQueryCost - throttleStatus.currentlyAvailable) / throttleStatus.restoreRate;
  return Math.min(Math.max(seconds * SECOND, 50), LONGEST_PAUSE_MS);
}

/** Shopify's Admin GraphQL API. It repeats only a request that Shopify turned away. */
export class ShopifyClient {
  private grant?: { token: string; until: number };

  constructor(private readonly config: ShopifyConfig) {}

  /** Waits while Shopify throttles. */
  async query<T extends object>(dto: DtoClass<T>, query: string, variables: object = {}): Promise<T> {
    let answer = await this.post(query, variables);
    for (let tries = 1; hasCode(answer, 'THROTTLED') && tries < THROTTLED_TRIES; tries += 1) {
      await sleep(pauseFor(answer));
      answer = await this.post(query, variables);
    }
    return dataOf(dto, answer);
  }

  /** Never waits, because the caller's reasons for the change may not outlast a wait. */
  async mutate<T extends object>(dto: DtoClass<T>, mutation: string, variables: object): Promise<T> {
    return dataOf(dto, await this.post(mutation, variables));
  }

  private async post(query: string, variables: object): Promise<Answer> {
    const send = async (): Promise<Response> =>
      this.fetch(`/admin/api/${API_VERSION}/graphql.json`, JSON.stringify({ query, variables }), {
        'content-type': 'application/json',
        'x-shopify-access-token': await this.token(),
      });
    let response = await send();
    // A token can be revoked before its time.
    if (response.status === 401 && 'clientId' in this.config.access) {
      this.grant = undefined;
      response = await send();
    }
    if (response.status === 429)
      return { errors: [{ message: 'Throttled', extensions: { code: 'THROTTLED' } }] };
    this.check(response);
    const version = response.headers.get('x-shopify-api-version') ?? API_VERSION;
    if (version !== API_VERSION)
      throw new Error(`Shopify answers with API version ${version}, not ${API_VERSION}. Upgrade Redress.`);
    return parse(Answer, await response.json());
  }

  private async token(): Promise<string> {
    const { access } = this.config;
    if ('token' in access) return access.token;
    if (this.grant && Date.now() < this.grant.until) return this.grant.token;
    const form = {
      grant_type: 'client_credentials',
      client_id: access.clientId,
      client_secret: access.clientSecret,
    };
    const response = await this.fetch('/admin/oauth/access_token', new URLSearchParams(form));
    this.check(response);
    const { access_token: token, expires_in } = parse(Grant, await response.json());
    this.grant = { token, until: Date.now() + expires_in * SECOND - MINUTE };
    return token;
  }

  private async fetch(path: string, body: string | URLSearchParams, headers = {}): Promise<Response> {
    const url = new URL(path, this.config.origin);
    try {
      return await fetch(url, {
        method: 'POST',
        headers,
        body,
        redirect: 'error',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
    } catch (cause) {
      throw new Error(`${url.host} gave no answer.`, { cause });
    }
  }

  private check({ ok, status }: Response): void {
    if (ok) return;
    const { shop, access } = this.config;
    if (status < 400 || status > 404) throw new Error(`${shop} answered with HTTP ${status}.`);
    const settings =
      'token' in access ? 'SHOPIFY_ACCESS_TOKEN' : 'SHOPIFY_CLIENT_ID and SHOPIFY_CLIENT_SECRET';
    throw new TurnedAway(
      'access',
      `${shop} refuses Redress with HTTP ${status}. Check SHOPIFY_SHOP, and ${settings}.`,
    );
  }
}

function dataOf<T extends object>(dto: DtoClass<T>, answer: Answer): T {
  const { data = {}, errors } = answer;
  if (errors.length === 0) return parse(dto, data);
  const message = `Shopify says: ${[...new Set(errors.map((error) => error.message))].join(' ').slice(0, 500)}`;
  // A mutation can be carried out, and a field of its answer then be denied.
  const didNothing = Object.values(data).every((field) => field === null);
  if (didNothing && hasCode(answer, 'THROTTLED')) throw new TurnedAway('throttled', message);
  throw didNothing && hasCode(answer, 'ACCESS_DENIED')
    ? new TurnedAway('access', message)
    : new QueryFailed(message);
}
