import { createHmac } from 'node:crypto';
import { randomId, sameData } from '@redress/contracts';
import { serveOnLoopback, type Call, type JsonAnswer, type Loopback } from './loopback';
import {
  StripeCharge,
  unixTime,
  type StripeCapture,
  type StripeFault,
  type StripeRefund,
} from './stripe-charge';

type Params = Partial<Record<string, string>>;

interface KeyUse {
  charge: StripeCharge;
  params: Params;
  /** The answer is absent while the first request is in flight. */
  answer?: JsonAnswer;
}

const failure = (status: number, type: string, message: string, code?: string): JsonAnswer => ({
  status,
  body: { error: { type, code, message } },
});
const invalid = (message: string, code?: string) => failure(400, 'invalid_request_error', message, code);
const missing = (what: string) =>
  failure(404, 'invalid_request_error', `No such ${what}`, 'resource_missing');
const RATE_LIMITED = failure(429, 'invalid_request_error', 'Too many requests', 'rate_limit');
const FORBIDDEN = failure(403, 'invalid_request_error', 'The key lacks the permission to write refunds');
const SERVER_ERROR = failure(500, 'api_error', 'Something went wrong');

/** A stand-in for Stripe's refund API that keeps its own books, so a test can ask what was really paid. */
export class StripeStandIn {
  readonly apiKey = randomId('sk_test');
  readonly webhookSecret = randomId('whsec');
  private readonly charges: StripeCharge[] = [];
  private readonly keys = new Map<string, KeyUse>();
  private server!: Loopback;

  static async start(): Promise<StripeStandIn> {
    const stripe = new StripeStandIn();
    stripe.server = await serveOnLoopback((call) => stripe.answer(call));
    return stripe;
  }

  get url(): string {
    return this.server.url;
  }

  close(): Promise<void> {
    return this.server.close();
  }

  capture(capture: StripeCapture): StripeCharge {
    const charge = new StripeCharge(capture);
    this.charges.push(charge);
    return charge;
  }

  /** Forgets the keys, as Stripe may after 24 hours. The same key then makes a second refund. */
  forgetKeysOf(charge: StripeCharge): void {
    for (const [key, use] of this.keys) if (use.charge === charge) this.keys.delete(key);
  }

  /** A signed event, as the options of a `fetch` to the webhook route. */
  webhook(type: string, object: object, { signedAt = unixTime(), secret = this.webhookSecret } = {}) {
    const body = JSON.stringify({
      id: randomId('evt'),
      object: 'event',
      type,
      created: signedAt,
      data: { object },
    });
    const signature = createHmac('sha256', secret).update(`${signedAt}.${body}`).digest('hex');
    const headers = {
      'content-type': 'application/json',
      'stripe-signature': `t=${signedAt},v1=${signature}`,
    };
    return { method: 'POST', headers, body };
  }

  private async answer({ method, url, headers, body }: Call): Promise<JsonAnswer> {
    if (headers.authorization !== `Bearer ${this.apiKey}`) {
      return failure(401, 'invalid_request_error', 'Invalid API key');
    }
    const params = Object.fromEntries(method === 'GET' ? url.searchParams : new URLSearchParams(body));
    const [, resource, id] = /^\/v1\/(\w+)(?:\/(\w+))?$/.exec(url.pathname) ?? [];
    switch (`${method} ${resource}${id ? '/:id' : ''}`) {
      case 'POST refunds':
        return this.create(params, headers['idempotency-key']?.toString() ?? randomId('key'));
      case 'GET refunds':
        return this.list(params);
      case 'GET refunds/:id': {
        const refund = this.allRefunds().find((each) => each.id === id);
        return lookUp(this.chargeOf({ charge: refund?.charge }), 'refund', () => ({
          status: 200,
          body: refund,
        }));
      }
      case 'GET charges':
        return lookUp(this.chargeOf(params), 'payment_intent', (charge) => ({
          status: 200,
          body: { object: 'list', url: '/v1/charges', data: [charge], has_more: false },
        }));
      case 'GET charges/:id':
        return lookUp(this.chargeOf({ charge: id }), 'charge', (charge) => ({ status: 200, body: charge }));
      default:
        return failure(404, 'invalid_request_error', `The stand-in has no ${method} ${url.pathname}`);
    }
  }

  private async create(params: Params, key: string): Promise<JsonAnswer> {
    const charge = this.chargeOf(params);
    if (!charge) return missing('charge');
    charge.createCalls += 1;
    if (charge.readOnly) return FORBIDDEN;
    const earlier = this.keys.get(key);
    if (earlier) return replay(earlier, params);

    // Neither of these two answers is kept under the key.
    if (params.amount !== undefined && !/^[1-9]\d*$/.test(params.amount)) {
      return invalid('Invalid positive integer', 'parameter_invalid_integer');
    }
    const fault = charge.takeFault();
    if (fault === 'rate_limit') return RATE_LIMITED;

    const use: KeyUse = { charge, params };
    this.keys.set(key, use);
    await charge.whenReleased();
    use.answer = refund(charge, params, fault);
    await charge.whenAnswerable();
    if (fault === 'reset_after_commit') return { ...use.answer, lost: true };
    return fault === 'hang_after_commit' ? new Promise(() => {}) : use.answer;
  }

  private list(params: Params): JsonAnswer {
    if (!params.charge && !params.payment_intent) return pageOf(this.allRefunds(), params);
    return lookUp(this.chargeOf(params), 'charge', ({ refunds }) => pageOf(refunds, params));
  }

  private allRefunds(): StripeRefund[] {
    return this.charges.flatMap(({ refunds }) => refunds).sort((a, b) => a.created - b.created);
  }

  private chargeOf({ charge, payment_intent }: Params): StripeCharge | undefined {
    return this.charges.find(
      ({ id, paymentIntent, hidden }) => !hidden && (id === charge || paymentIntent === payment_intent),
    );
  }
}

function replay({ params: first, answer }: KeyUse, params: Params): JsonAnswer {
  if (!sameData(first, params))
    return failure(400, 'idempotency_error', 'The key was used with other parameters');
  if (!answer) return failure(409, 'invalid_request_error', 'The key is in use', 'idempotency_key_in_use');
  return { ...answer, headers: { 'idempotent-replayed': 'true' } };
}

function refund(charge: StripeCharge, params: Params, fault?: StripeFault): JsonAnswer {
  if (fault === 'decline') return invalid('This charge cannot be refunded', 'charge_not_refundable');
  if (charge.disputed) return invalid(`${charge.id} has been charged back`, 'charge_disputed');
  if (fault === 'error_before_commit') return SERVER_ERROR;
  const left = charge.amount - charge.amountRefunded;
  const amount = Number(params.amount ?? left);
  if (left <= 0) return invalid(`${charge.id} has already been refunded`, 'charge_already_refunded');
  if (amount > left) return invalid(`${amount} is more than the unrefunded ${left}`);
  const booked = charge.book(amount, metadataIn(params), params.reason);
  // A copy, since a replay repeats the status that the refund had at first.
  return fault === 'error_after_commit' ? SERVER_ERROR : { status: 200, body: { ...booked } };
}

function metadataIn(params: Params): Record<string, string> {
  const entries = Object.entries(params).map(([name, value]) => [/^metadata\[(.+)]$/.exec(name)?.[1], value]);
  return Object.fromEntries(entries.filter(([name]) => name));
}

function lookUp(
  charge: StripeCharge | undefined,
  what: string,
  answer: (charge: StripeCharge) => JsonAnswer,
) {
  if (!charge) return missing(what);
  charge.lookUps += 1;
  if (charge.lookUpsToLimit > 0) {
    charge.lookUpsToLimit -= 1;
    return RATE_LIMITED;
  }
  return charge.lookUpsFail ? SERVER_ERROR : answer(charge);
}

function pageOf(oldestFirst: StripeRefund[], params: Params): JsonAnswer {
  const limit = Number(params.limit ?? 10);
  if (!(limit >= 1 && limit <= 100)) return invalid('The limit must be from 1 to 100');
  const bound = (name: string, otherwise: number) => Number(params[`created[${name}]`] ?? otherwise);
  const refunds = oldestFirst
    .filter(({ created }) => created >= bound('gte', 0) && created > bound('gt', 0))
    .filter(({ created }) => created <= bound('lte', Infinity) && created < bound('lt', Infinity))
    .reverse();
  const start = refunds.findIndex(({ id }) => id === params.starting_after) + 1;
  if (params.starting_after && start === 0) return missing('refund');
  const data = refunds.slice(start, start + limit);
  return {
    status: 200,
    body: { object: 'list', url: '/v1/refunds', data, has_more: start + limit < refunds.length },
  };
}
